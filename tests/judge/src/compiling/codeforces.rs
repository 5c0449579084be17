//! Codeforces' build: a bare `rustc -O` in either edition, with no crates.

use super::build::Build;
use super::rust::{Rust, rustc};
use super::submission::Submission;
use crate::definition::game::Site;
use crate::show::escape::printable;
use anyhow::{Context, Result, ensure};
use std::env::{self, consts::EXE_SUFFIX};
use std::path::Path;

const MOST_BYTES: usize = 64 << 10;
const PLACE: &str = "main.rs";
const READING_WITH_STD: &str = "In the place of input! and its use lines, read like this:
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let n: usize = tokens.next().unwrap().parse().unwrap();
    let s: Vec<char> = tokens.next().unwrap().chars().collect();";

/// Works in `folder`. A file that does not compile is no error here: the build has its messages.
pub fn build(submission: &Submission, rust: &Rust, folder: &Path) -> Result<Build> {
    let bytes = submission.text.len();
    ensure!(
        bytes <= MOST_BYTES,
        "{} has {bytes} bytes, and Codeforces refuses more than 64 KB of source",
        submission.name
    );
    let renaming = submission.copy_to(folder, PLACE)?;
    let mut build = compile("2024", &renaming, rust, folder)?;
    if build.executable.is_none() {
        let in_2021 = compile("2021", &renaming, rust, folder)?;
        if in_2021.executable.is_some() || distance(&in_2021) < distance(&build) {
            build = in_2021;
        }
    }
    if let Some(hint) = hint_on_crates(&build) {
        build.add_hint(&hint);
    }
    Ok(build)
}

fn compile(edition: &str, renaming: &str, rust: &Rust, folder: &Path) -> Result<Build> {
    let executable = format!("main{EXE_SUFFIX}");
    let mut rustc = rustc();
    rustc.args([PLACE, "--edition", edition, "-O", "--cfg", "ONLINE_JUDGE"]);
    rustc.args(rust.stack_flag());
    // The debug information of std would take 4 MB for each version of a file.
    rustc.args(["-Cstrip=debuginfo", "--error-format=json", renaming, "-o", &executable]);
    Site::Codeforces.variable().apply_to(&mut rustc);
    // `cargo judge` has set these, and a file could read them with `env!`.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") {
            rustc.env_remove(name);
        }
    }
    let output = rustc.current_dir(folder).output().context("cannot start rustc")?;

    let mut build = Build::default();
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        match serde_json::from_str(line) {
            Ok(diagnostic) => build.add_diagnostic(&diagnostic),
            Err(_) => build.add_text(line),
        }
    }
    build.executable = output.status.success().then(|| folder.join(executable));
    Ok(build)
}

/// How far a file is from compiling. Errors of syntax weigh most: the wrong edition causes them,
/// and they hide the mistakes that the user must mend.
fn distance(build: &Build) -> (usize, usize) {
    let of_syntax = build.errors.iter().filter(|error| error.code.is_none()).count();
    (of_syntax, build.errors.len())
}

fn hint_on_crates(build: &Build) -> Option<String> {
    let (name, cure) = if build.missing_crates().any(|name| name == "proconio") {
        ("proconio", READING_WITH_STD)
    } else {
        (build.missing_crates().next()?, "Use only std")
    };
    Some(format!("Codeforces has no crates, so it has no {}. {cure}", printable(name)))
}
