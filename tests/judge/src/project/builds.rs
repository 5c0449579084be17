//! Builds the clone's own programs, and returns their executables.

use super::cargo::Build;
use super::checkout::Checkout;
use super::freshness::ensure_current;
use super::pasted;
use crate::definition::game::Game;
use anyhow::Result;
use escargot::CargoBuild;
use std::path::PathBuf;

/// The release binary, with the validator.
pub fn under_cargo(checkout: &Checkout, game: &Game) -> Result<PathBuf> {
    let build = || {
        let cargo = CargoBuild::new().package("tree-games").bin(game.name).release();
        Build::run(cargo, &checkout.root)?.into_executable(game.name)
    };
    let executable = build()?;
    ensure_current(&checkout.source(game.name), &executable, || build().map(drop))?;
    Ok(executable)
}

/// The solution's file alone, built with its online judge's settings.
pub fn pasted(checkout: &Checkout, game: &Game, profile: &str) -> Result<PathBuf> {
    pasted::build(checkout, game, profile)?.into_executable(game.name)
}

/// A helper beside the judge, in the judge's own profile, for which all crates are built already.
pub fn example(checkout: &Checkout, name: &str) -> Result<PathBuf> {
    let cargo = CargoBuild::new().package("tree-judge").example(name).profile("test");
    Build::run(cargo, &checkout.root)?.into_executable(name)
}
