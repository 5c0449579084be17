//! The program that `test` judges or `bench` times: a Rust file, a command, or the clone's own file.

use crate::compiling::cache::Cache;
use crate::compiling::pasted::{self, Purpose};
use crate::compiling::submission::{Submission, has_rusts_extension};
use crate::compiling::toolchain::{INSTALL, OF_THE_JUDGES, Toolchain};
use crate::definition::game::{Game, Site};
use crate::judging::contestant::Contestant;
use crate::project::checkout::{Checkout, judge_command};
use crate::run::language::SourceKind;
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const NO_CLONE: &str = "a file to judge by default is only found inside a clone of tree-games";
pub const ADD_DASHES: &str = "add -- before your program's command";
pub const ONE_PROGRAM: &str = "give one Rust file, or else a command after --";

#[derive(clap::Args)]
pub struct Candidate {
    /// A Rust file, to be built as its online judge does
    pub file: Option<PathBuf>,
    /// Or a program in any language, and its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Candidate {
    pub fn is_given(&self) -> bool {
        self.file.is_some() || !self.command.is_empty()
    }

    /// A Rust file is built here. If no program is given, that is the clone's own.
    pub fn prepare(&self, game: &'static Game, purpose: Purpose, seed: u64) -> Result<Contestant> {
        let submission = match (&self.file, &self.command[..]) {
            (None, [_, ..]) => return Ok(Contestant::new(game, self.command.clone(), seed)),
            (Some(file), [_, ..]) => bail!("{file:?} comes with a command; {ONE_PROGRAM}"),
            (Some(file), []) if !has_rusts_extension(file) && !file.is_dir() => {
                bail!("{file:?} is no .rs file; {}", form_with_dashes(file, game, purpose))
            }
            (Some(file), []) => Submission::read(file)?,
            (None, []) => {
                let checkout =
                    Checkout::around_here().context(format!("{NO_CLONE}; {ONE_PROGRAM}"))?;
                checkout.submission(game.name)?
            }
        };
        let cache = Cache::of_the_user()?;
        let toolchain = Toolchain::find(&cache)?;
        note(&opening_note(&submission, game.site, purpose, &toolchain));
        let build = pasted::build(&submission, game.site, purpose, &toolchain, &cache)?;
        let mut contestant = Contestant::built(game, build, seed);
        contestant.rust_source = Some(submission.text.into());
        Ok(contestant)
    }
}

fn opening_note(
    submission: &Submission,
    site: Site,
    purpose: Purpose,
    toolchain: &Toolchain,
) -> String {
    let doing = match purpose {
        Purpose::Verdict => "judging the pasted build",
        Purpose::Benchmark => "building the row theirs",
    };
    let mut text = format!(
        "{doing}: {} alone, with its online judge's settings, {} and Rust {}",
        submission.name,
        pasted::editions(site),
        toolchain.version
    );
    if !toolchain.is_the_judges() {
        text += &format!(". To use the judges' {OF_THE_JUDGES}, run: {INSTALL}");
    }
    text
}

/// How to give a file that is not Rust.
fn form_with_dashes(file: &Path, game: &Game, purpose: Purpose) -> String {
    let subcommand = match purpose {
        Purpose::Verdict => "test",
        Purpose::Benchmark => "bench",
    };
    let call = format!("{} {subcommand} {} --", judge_command(), game.name);
    let command = match SourceKind::of(file) {
        Some(SourceKind::Compiled) => {
            return format!("compile it, and give the command that runs it, as in: {call} ./a.out");
        }
        Some(SourceKind::Interpreted(by)) => format!("{by} {}", shell::word(file)),
        // A bare name would be looked for on the PATH.
        None if file.is_file() && file.components().count() == 1 => {
            shell::word(Path::new(".").join(file))
        }
        None => shell::word(file),
    };
    format!("{ADD_DASHES}: {call} {command}")
}
