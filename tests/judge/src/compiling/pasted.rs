//! Builds one file alone, as its online judge does.

use super::rust::Rust;
use super::store::Store;
use super::submission::Submission;
use super::{atcoder, atcoder_crates, codeforces};
use crate::definition::game::Site;
use anyhow::Result;
use std::path::PathBuf;

/// A release of the judge that builds in another way must not take an earlier one's executables.
const SETTINGS: [&str; 6] = [
    include_str!("atcoder.rs"),
    include_str!("codeforces.rs"),
    include_str!("rust.rs"),
    include_str!("submission.rs"),
    atcoder_crates::LIST,
    atcoder_crates::LOCK_FILE,
];

const ONE_FILE: &str = "a submission is one file, so the build sees no other: copy what it needs \
    into it, a module as mod NAME { ... }";

/// Returns the executable. The error has the compiler's messages.
pub fn build(submission: &Submission, site: Site, rust: &Rust, store: &Store) -> Result<PathBuf> {
    let variables = (site.variable(), submission.variables_it_may_read());
    store.executable((submission, site, variables, rust, SETTINGS), |folder| {
        let mut build = match site {
            Site::AtCoder => atcoder::build(submission, rust, folder, &store.for_crates())?,
            Site::Codeforces => codeforces::build(submission, rust, folder)?,
        };
        if build.errors.iter().any(|error| error.wants_another_file) {
            build.add_hint(ONE_FILE);
        }
        build.into_executable(&submission.name)
    })
}
