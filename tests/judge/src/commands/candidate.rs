//! The program that `test` is asked to judge: a Rust file, a command, or the clone's own file.

use crate::compiling::pasted;
use crate::compiling::rust::Rust;
use crate::compiling::store::Store;
use crate::compiling::submission::{Submission, has_rusts_extension};
use crate::definition::game::Game;
use crate::project::checkout::{Checkout, NO_CLONE, judge_command};
use crate::run::language::Language;
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result, bail};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const ADD_DASHES: &str = "add -- before your program's command";
pub const ONE_PROGRAM: &str = "give one Rust file, or else a command after --";
const LIMITS_OF_THE_BUILD: &str =
    "with its online judge's settings. It uses your Rust, where the judges have 1.89.0";

#[derive(clap::Args)]
pub struct Candidate {
    /// A Rust file, to be built as its online judge does [default: src/bin/PROBLEM.rs of the clone]
    pub file: Option<PathBuf>,
    /// Or a program in any language, and its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Candidate {
    /// The words that start the program. A Rust file is built first.
    pub fn prepare(&self, game: &Game) -> Result<Vec<OsString>> {
        let checkout = Checkout::around_here();
        let submission = match (&self.file, &self.command[..]) {
            (None, [_, ..]) => return Ok(self.command.clone()),
            (Some(file), [_, ..]) => bail!("{file:?} comes with a command; {ONE_PROGRAM}"),
            (Some(file), []) if !has_rusts_extension(file) && !file.is_dir() => {
                bail!("{file:?} is no .rs file; {}", form_with_dashes(file, game))
            }
            (Some(file), []) => Submission::read(file)?,
            (None, []) => {
                let checkout = checkout.as_ref().context(format!("{NO_CLONE}; {ONE_PROGRAM}"))?;
                checkout.submission(game.name)?
            }
        };
        let rust = Rust::find()?;
        let root = checkout.map_or_else(env::current_dir, |checkout| Ok(checkout.root))?;
        let name = &submission.name;
        note(&format!("judging the pasted build: {name} alone, {LIMITS_OF_THE_BUILD}"));
        Ok(vec![pasted::build(&submission, game.site, &rust, &Store::of(&root))?.into()])
    }
}

/// How to have a file judged that is not Rust.
fn form_with_dashes(file: &Path, game: &Game) -> String {
    let call = format!("{} test {} --", judge_command(), game.name);
    let command = match Language::of(file) {
        Some(Language::Compiled) => {
            return format!("compile it, and give the command that runs it, as in: {call} ./a.out");
        }
        Some(Language::Interpreted(by)) => format!("{by} {}", shell::word(file)),
        // A bare name would be looked for on the PATH.
        None if file.is_file() && file.components().count() == 1 => {
            shell::word(Path::new(".").join(file))
        }
        None => shell::word(file),
    };
    format!("{ADD_DASHES}: {call} {command}")
}
