//! Parses the command line, starts the command, and turns an error into one line and a status.

use crate::commands::candidate::{ADD_DASHES, ONE_PROGRAM};
use crate::commands::{
    SUCCESS, WRONG_CALL, bench, explain, export, generate, interact, play, test,
};
use crate::compiling::submission::has_rusts_extension;
use crate::project::checkout::judge_command;
use crate::run::protocol::SUPERVISE;
use crate::run::supervisor;
use crate::show::escape::printable;
use crate::show::terminal::print;
use anyhow::{Result, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser};
use include_dir::Dir;
use itertools::Itertools;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// A local judge for AGC014D, CF1110G and ABC398E.
#[derive(Parser)]
#[command(version)]
enum Cli {
    /// Judge a program, and shrink the input that it fails on
    Test(test::Options),
    /// Say why an input has its answer, and how to play it
    Explain(explain::Options),
    /// Play a game against a perfect opponent
    Play(play::Options),
    /// Print one input
    #[command(name = "gen")]
    Generate(generate::Options),
    /// Write every input of test into a folder, as NAME.in and NAME.out
    Export(export::Options),
    /// Be the ABC398E judge on stdin and stdout, with testlib's exit codes
    Interact(interact::Options),
    /// Time our solution, and yours, on the largest inputs: median CPU time and peak memory
    Bench(bench::Options),
}

pub fn main(built_in_samples: &'static Dir<'static>) -> ExitCode {
    let words = std::env::args_os().skip(1).collect_vec();
    let is_interactor = words.first().is_some_and(|word| word == "interact");
    let failed = if is_interactor { interact::JUDGE_FAILED } else { WRONG_CALL };
    let result = match &words[..] {
        [flag, job, command @ ..] if flag == SUPERVISE => {
            supervisor::main(job, command).map(|()| SUCCESS)
        }
        _ => run(&words, built_in_samples, failed),
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error:#}");
        failed
    }))
}

fn run(words: &[OsString], built_in_samples: &'static Dir, failed: u8) -> Result<u8> {
    let parser = Cli::command().bin_name(judge_command());
    let matches = match parser.try_get_matches() {
        Ok(matches) => matches,
        Err(refusal) => return show_help_or_error(&refusal, words, failed),
    };
    match Cli::from_arg_matches(&matches)? {
        Cli::Test(options) => test::run(&options, built_in_samples),
        Cli::Explain(options) => explain::run(&options).map(|()| SUCCESS),
        Cli::Play(options) => play::run(&options).map(|()| SUCCESS),
        Cli::Generate(options) => generate::run(&options).map(|()| SUCCESS),
        Cli::Export(options) => export::run(&options, built_in_samples).map(|()| SUCCESS),
        Cli::Interact(options) => interact::run(&options),
        Cli::Bench(options) => bench::run(&options),
    }
}

fn show_help_or_error(refusal: &clap::Error, words: &[OsString], failed: u8) -> Result<u8> {
    if let Some(advice) = advice_on_a_stray_word(refusal, words) {
        bail!(advice);
    }
    // It may quote the user's own words.
    let text = refusal.to_string().lines().map(printable).join("\n");
    if !refusal.use_stderr() {
        print(&format!("{text}\n"))?;
        return Ok(SUCCESS);
    }
    writeln!(io::stderr(), "{text}")?;
    Ok(failed)
}

/// For a word too many, as when the `--` before a program's command was forgotten.
fn advice_on_a_stray_word(refusal: &clap::Error, words: &[OsString]) -> Option<String> {
    let takes_a_command = words.first().is_some_and(|word| word == "test" || word == "bench");
    let is_unknown = refusal.kind() == ErrorKind::UnknownArgument;
    if !takes_a_command || !is_unknown || words.contains(&"--".into()) {
        return None;
    }
    let stray = refusal.get(ContextKind::InvalidArg)?.to_string();
    match taken_for_a_file() {
        Some(file) if !has_rusts_extension(&file) => {
            Some(format!("unexpected argument {file:?}; {ADD_DASHES}"))
        }
        _ if stray.starts_with('-') => None,
        Some(_) => Some(format!("unexpected argument {stray:?}; {ONE_PROGRAM}")),
        None => Some(format!("unexpected argument {stray:?}; {ADD_DASHES}")),
    }
}

/// The word in the place of the file, in a call that goes wrong after it.
fn taken_for_a_file() -> Option<PathBuf> {
    let understood = Cli::command().ignore_errors(true).try_get_matches().ok()?;
    let (_, arguments) = understood.subcommand()?;
    arguments.get_one("file").cloned()
}
