//! `test`: judges a program, and reports the first input that it fails on.

use super::arguments::{DEFAULT_SEED, problem, seconds};
use super::{REJECTED, SUCCESS};
use crate::definition::game::Game;
use crate::judging::contestant::Contestant;
use crate::judging::plan::PlannedInput;
use crate::judging::report::{INPUT_FILE, STDERR_FILE};
use crate::judging::session::Session;
use crate::project::builds;
use crate::project::checkout::{Checkout, NO_CLONE, judge_command};
use crate::project::samples::SampleFile;
use crate::run::protocol::{Limits, Usage};
use crate::show::shell;
use crate::show::terminal::{note, print};
use anyhow::{Context, Result};
use include_dir::Dir;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// More runs at a time would compete for memory and cache, and slow each other down.
const MOST_JOBS_BY_DEFAULT: usize = 8;
const LIMITS_OF_THE_BUILD: &str =
    "with its online judge's settings. It uses your Rust, where the judges have 1.89.0";

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// The same seed gives the same inputs and opponents
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Where failure.in and failure.out go [default: target/judge/PROBLEM]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// For each input [default: the problem's own]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many inputs run at a time [default: one for each core, up to 8]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The program and its arguments [default: our solution, built as a pasted file]
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(options: &Options, built_in_samples: &'static Dir) -> Result<u8> {
    let game = options.problem;
    #[cfg(target_os = "linux")]
    for gap in crate::run::monitor::gaps("/proc/self".into()) {
        note(&format!("this system's /proc is incomplete, so {gap}"));
    }
    let mut command = options.command.clone();
    if command.is_empty() {
        let checkout = Checkout::around_here()
            .context(format!("{NO_CLONE}; give your own program after --"))?;
        let source = shell::path(&checkout.source(game.name));
        note(&format!("judging the pasted build: {source} alone, {LIMITS_OF_THE_BUILD}"));
        command.push(builds::pasted(&checkout, game, "release")?.into());
    }
    let mut contestant = Contestant::new(game, command, options.seed);
    contestant.program.limits.time = options.time_limit.unwrap_or(game.time_limit);
    let plan = match options.input.clone() {
        Some(path) => vec![PlannedInput::sample(game, &SampleFile { path, built_in: None })?],
        None => PlannedInput::all(game, built_in_samples, options.seed)?,
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = options.jobs.map_or(cores.min(MOST_JOBS_BY_DEFAULT), usize::from);
    let mut session = Session::new(&contestant, &plan, jobs);
    let report = session.run()?;

    let limits = contestant.program.limits;
    let count = session.passed.len();
    let passed = format!("{count} input{}", if count == 1 { "" } else { "s" });
    let worst = figures("worst ", session.worst, limits);
    let Some(report) = report else {
        print(&format!("accepted: {passed}\n{worst}\n"))?;
        return Ok(SUCCESS);
    };
    print(&report.describe(&contestant))?;
    print(&format!("\non this input: {}\n", figures("", report.failure.run.usage, limits)))?;
    if count > 0 {
        print(&format!("on the {passed} that passed: {worst}\n"))?;
    }

    let base = Checkout::of_cargo_judge().map(|checkout| checkout.root).unwrap_or_default();
    let folder = options.save.clone().unwrap_or(base.join("target").join("judge").join(game.name));
    report.save(game, &folder)?;
    let input = shell::path(&folder.join(INPUT_FILE));
    print(&format!("saved:   {input} and .out\n"))?;
    if report.stderr().is_some() {
        print(&format!("stderr:  {}\n", shell::path(&folder.join(STDERR_FILE))))?;
    }
    let judge = judge_command();
    print(&format!("repeat:  {judge} {}\n", options.repeated_on(&input)))?;
    print(&format!("explain: {judge} explain {} {input}\n", game.name))?;
    Ok(REJECTED)
}

fn figures(prefix: &str, usage: Usage, limits: Limits) -> String {
    let time =
        format!("{:.3}s of {:?} ({})", usage.time.as_secs_f64(), limits.time, usage.clocks());
    let memory = format!("{:.1} MB of {} MB", usage.megabytes(), limits.bytes >> 20);
    format!("{prefix}time {time}, {prefix}memory {memory}")
}

impl Options {
    /// The arguments of this call, but for one input.
    fn repeated_on(&self, file: &str) -> String {
        let mut call = format!("test {} --input {file}", self.problem.name);
        if self.seed != DEFAULT_SEED {
            call += &format!(" --seed {}", self.seed);
        }
        if let Some(folder) = &self.save {
            call += &format!(" --save {}", shell::path(folder));
        }
        if let Some(limit) = self.time_limit {
            call += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        if !self.command.is_empty() {
            call += &format!(" -- {}", self.command.iter().map(shell::word).join(" "));
        }
        call
    }
}
