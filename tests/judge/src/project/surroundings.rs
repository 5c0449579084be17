//! What depends on where and how the judge was started.

use super::checkout::Checkout;
use super::samples::{self, SampleFile};
use crate::definition::game::Game;
use crate::show::shell;
use anyhow::{Context, Result};
use include_dir::Dir;
use std::env;
use std::path::{Path, PathBuf};

pub struct Surroundings {
    checkout: Option<Checkout>,
    built_in_samples: &'static Dir<'static>,
    is_cargo_judge: bool,
}

impl Surroundings {
    pub fn new(built_in_samples: &'static Dir<'static>) -> Self {
        let checkout = Checkout::around_here();
        // `cargo run` tells a program which package it is from.
        let is_under_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "tree-judge");
        Self { is_cargo_judge: is_under_cargo && checkout.is_some(), checkout, built_in_samples }
    }

    /// The words that start the judge from the current folder.
    pub fn judge_command(&self) -> String {
        if self.is_cargo_judge {
            return "cargo judge".into();
        }
        shell::word(env::args_os().next().unwrap_or("tree-judge".into()))
    }

    /// For what needs our own solutions. `otherwise` says what the user can do without them.
    pub fn checkout(&self, otherwise: &str) -> Result<&Checkout> {
        self.checkout.as_ref().with_context(|| {
            format!("our own solution is only found inside a clone of tree-games; {otherwise}")
        })
    }

    pub fn folder_for_failures(&self, game: &Game) -> PathBuf {
        let base = match &self.checkout {
            Some(checkout) if self.is_cargo_judge => &checkout.root,
            _ => Path::new(""),
        };
        base.join("target").join("judge").join(game.name)
    }

    /// Inside a clone they come from its folder, so that a user's own samples count.
    pub fn samples(&self, game: &Game) -> Result<Vec<SampleFile>> {
        let Some(checkout) = &self.checkout else {
            return Ok(self
                .built_in_samples
                .get_dir(game.name)
                .map_or(Vec::new(), samples::built_in));
        };
        samples::on_disk(&checkout.root.join("samples").join(game.name))
    }
}
