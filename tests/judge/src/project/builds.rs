//! Builds the clone's own programs.

use super::cargo;
use super::checkout::Checkout;
use crate::compiling::cache::{BuildFolder, Cache};
use crate::compiling::pasted::{self, Purpose};
use crate::compiling::toolchain::Toolchain;
use crate::definition::game::Game;
use anyhow::Result;
use std::path::PathBuf;

/// The release binary, with the validator. It is a copy, which no later build changes.
pub fn under_cargo(checkout: &Checkout, problem: &str, cache: &Cache) -> Result<BuildFolder> {
    let options = ["--package", "tree-games", "--bin", problem, "--release"];
    cache.copy_of(&cargo::build(checkout, problem, &options)?)
}

/// The solution's file alone, built with all of its online judge's settings.
pub fn pasted(checkout: &Checkout, game: &Game, cache: &Cache) -> Result<BuildFolder> {
    let submission = checkout.submission(game.name)?;
    pasted::build(&submission, game.site, Purpose::Benchmark, &Toolchain::find(cache)?, cache)
}

/// A helper beside the judge, in the judge's own profile, for which all crates are built already.
pub fn example(checkout: &Checkout, name: &str) -> Result<PathBuf> {
    cargo::build(checkout, name, &["--package", "tree-judge", "--example", name, "--profile=test"])
}
