//! Builds the programs that `bench` times beside the user's.

use super::cargo;
use super::checkout::Checkout;
use crate::compiling::cache::{BuildFolder, Cache};
use crate::compiling::pasted::{self, Purpose};
use crate::compiling::submission::Submission;
use crate::compiling::toolchain::Toolchain;
use crate::definition::game::{Game, Site};
use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

/// `build.rs` has copied them there.
static SOLUTIONS: Dir = include_dir!("$OUT_DIR");
const FLOOR: &str = include_str!("../../examples/floor.rs");

/// The release binary, with the validator. It is a copy, which no later build changes.
pub fn under_cargo(checkout: &Checkout, problem: &str, cache: &Cache) -> Result<BuildFolder> {
    let options = ["--package", "tree-games", "--bin", problem, "--release"];
    cache.copy_of(&cargo::build(checkout, problem, &options)?)
}

/// The solution's file alone, built with all of its online judge's settings. Without a clone, it is
/// the judge's own copy.
pub fn pasted(
    checkout: Option<&Checkout>,
    game: &Game,
    toolchain: &Toolchain,
    cache: &Cache,
) -> Result<BuildFolder> {
    let submission = match checkout {
        Some(checkout) => checkout.submission(game.name)?,
        None => copy_of_the_solution(game.name)?,
    };
    pasted::build(&submission, game.site, Purpose::Benchmark, toolchain, cache)
}

fn copy_of_the_solution(problem: &str) -> Result<Submission> {
    let name = format!("{problem}.rs");
    let text = SOLUTIONS.get_file(&name).and_then(|file| file.contents_utf8());
    let text = text.with_context(|| format!("this judge was built without src/bin/{name}"))?;
    Ok(Submission::new(&name, text))
}

/// It needs no crate, so Codeforces' bare `rustc -O` serves for each problem.
pub fn floor(toolchain: &Toolchain, cache: &Cache) -> Result<BuildFolder> {
    let submission = Submission::new("floor.rs", FLOOR);
    pasted::build(&submission, Site::Codeforces, Purpose::Benchmark, toolchain, cache)
}
