//! Builds the clone's own programs, and returns their executables.

use super::checkout::Checkout;
use super::freshness::ensure_current;
use crate::compiling::cargo::{self, cargo};
use crate::compiling::pasted;
use crate::compiling::rust::Rust;
use crate::compiling::store::Store;
use crate::definition::game::Game;
use anyhow::Result;
use std::path::PathBuf;

/// The release binary, with the validator. It is a copy, which no later build changes.
pub fn under_cargo(checkout: &Checkout, problem: &str) -> Result<PathBuf> {
    let options = ["--package", "tree-games", "--bin", problem, "--release"];
    let build = || cargo_build(checkout, problem, &options);
    let executable = build()?;
    ensure_current(&checkout.source(problem), &executable, || build().map(drop))?;
    Store::of(&checkout.root).copy_of(&executable)
}

/// The solution's file alone, built with its online judge's settings.
pub fn pasted(checkout: &Checkout, game: &Game) -> Result<PathBuf> {
    let submission = checkout.submission(game.name)?;
    pasted::build(&submission, game.site, &Rust::find()?, &Store::of(&checkout.root))
}

/// A helper beside the judge, in the judge's own profile, for which all crates are built already.
pub fn example(checkout: &Checkout, name: &str) -> Result<PathBuf> {
    cargo_build(checkout, name, &["--package", "tree-judge", "--example", name, "--profile=test"])
}

fn cargo_build(checkout: &Checkout, name: &str, options: &[&str]) -> Result<PathBuf> {
    let mut cargo = cargo("build", &checkout.root);
    cargo.args(options);
    cargo::build(cargo, &[])?.into_executable(name)
}
