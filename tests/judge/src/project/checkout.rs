//! Finds the clone at run time. A path fixed at compile time would outlive a copy or a move.

use crate::compiling::submission::Submission;
use crate::show::shell;
use anyhow::Result;
use std::env;
use std::path::{Path, PathBuf};

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    pub fn around_here() -> Option<Self> {
        let here = env::current_dir().ok()?;
        let root = here.ancestors().find(|folder| is_root(folder))?;
        Some(Self { root: root.into() })
    }

    /// The same, but only if the judge was started as `cargo judge`.
    pub fn of_cargo_judge() -> Option<Self> {
        // `cargo run` tells a program which package it is from.
        let is_under_cargo = env::var_os("CARGO_PKG_NAME")? == "tree-judge";
        if is_under_cargo { Self::around_here() } else { None }
    }

    pub fn source(&self, problem: &str) -> PathBuf {
        self.root.join("src").join("bin").join(problem).with_extension("rs")
    }

    /// It has the same name from every folder of the clone.
    pub fn submission(&self, problem: &str) -> Result<Submission> {
        let file = Submission::read(&self.source(problem))?;
        Ok(Submission { name: format!("src/bin/{problem}.rs"), ..file })
    }
}

/// The words that start the judge from the current folder, for the commands that it suggests.
pub fn judge_command() -> String {
    match Checkout::of_cargo_judge() {
        Some(_) => "cargo judge".into(),
        None => shell::word(env::args_os().next().unwrap_or("tree-judge".into())),
    }
}

fn is_root(folder: &Path) -> bool {
    folder.join("tests/judge/examples/tree-judge.rs").is_file() && folder.join("src/bin").is_dir()
}
