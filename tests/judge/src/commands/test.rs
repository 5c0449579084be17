//! `test`: judges a program, and reports the first input that it fails on.

use super::arguments::{DEFAULT_SEED, megabytes, problem, seconds};
use super::candidate::Candidate;
use super::{REJECTED, SUCCESS};
use crate::compiling::pasted::Purpose;
use crate::definition::game::Game;
use crate::judging::plan::PlannedInput;
use crate::judging::report::{Report, figures};
use crate::judging::saving::{self, INPUT_FILE};
use crate::judging::session::{self, Conclusion};
use crate::judging::shrinking::Goal;
use crate::judging::trial::Passed;
use crate::project::checkout::{Checkout, judge_command};
use crate::project::samples::SampleFile;
use crate::run::protocol::Limits;
use crate::show::count::{counted, in_seconds};
use crate::show::shell;
use crate::show::terminal::print;
use anyhow::Result;
use include_dir::Dir;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAY_PASS: &str =
    "a pass there proves nothing: a random failure may take many such runs to show again";

#[derive(clap::Args)]
#[command(after_help = "Without a file or a command, it judges src/bin/PROBLEM.rs of the clone.")]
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
    /// For each input [default: the problem's own]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    /// How many inputs run at a time. A failure counts even if the other jobs have caused it
    #[arg(long, short, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    candidate: Candidate,
}

pub fn run(options: &Options, built_in_samples: &'static Dir) -> Result<u8> {
    let game = options.problem;
    let mut contestant = options.candidate.prepare(game, Purpose::Verdict, options.seed)?;
    #[cfg(target_os = "linux")]
    for gap in crate::run::monitor::gaps("/proc/self".into()) {
        crate::show::terminal::note(&format!("this system's /proc is incomplete, so {gap}"));
    }
    let limits = Limits {
        time: options.time_limit.unwrap_or(game.time_limit),
        bytes: options.memory_limit.unwrap_or(game.megabytes) << 20,
    };
    contestant.program.limits = limits;
    let plan = match options.input.clone() {
        Some(path) => vec![PlannedInput::sample(game, &SampleFile { path, built_in: None })?],
        None => PlannedInput::all(game, built_in_samples, options.seed)?,
    };

    let goal =
        if options.repeats_the_saved_failure() { Goal::FewerVertices } else { Goal::Simpler };
    let Conclusion { passed, report } =
        session::run(&contestant, &plan, options.jobs.into(), goal)?;
    let Some(report) = report else {
        let worst = figures("worst ", passed.worst, limits);
        print(&format!("accepted: {}\n{worst}\n", inputs(passed.count)))?;
        if let Some(slowest) = passed.slowest {
            print(&format!("slowest: {}\n", plan[slowest].origin))?;
        }
        return Ok(SUCCESS);
    };
    print(&report.describe(&contestant))?;
    print_figures(&report, &passed, limits)?;
    if let Some(folder) = &options.save {
        saving::ensure_replaceable(folder)?;
    }
    let folder = options.folder_for_a_failure();
    saving::save(&report, game, &folder)?;
    print_next_steps(options, &report, &folder)?;
    Ok(REJECTED)
}

fn print_figures(report: &Report, passed: &Passed, limits: Limits) -> Result<()> {
    print(&format!("\non this input: {}\n", figures("", report.failure.run.usage, limits)))?;
    if passed.count > 0 {
        let worst = figures("worst ", passed.worst, limits);
        print(&format!("on the {} that passed: {worst}\n", inputs(passed.count)))?;
    }
    Ok(())
}

fn print_next_steps(options: &Options, report: &Report, folder: &Path) -> Result<()> {
    let judge = judge_command();
    let input = shell::path(&folder.join(INPUT_FILE));
    print(&saving::places(report, folder))?;
    print(&format!("repeat:  {judge} {}\n", options.repeated_on(&input)))?;
    if report.chance.is_some() {
        print(&format!("         {MAY_PASS}\n"))?;
    }
    print(&format!("explain: {judge} explain {} {input}\n", options.problem.name))
}

fn inputs(count: usize) -> String {
    counted(count, "input", "inputs")
}

impl Options {
    fn folder_for_a_failure(&self) -> PathBuf {
        let base = Checkout::of_cargo_judge().map(|checkout| checkout.root).unwrap_or_default();
        self.save.clone().unwrap_or(base.join("target").join("judge").join(self.problem.name))
    }

    fn repeats_the_saved_failure(&self) -> bool {
        let Ok(saved) = self.folder_for_a_failure().join(INPUT_FILE).canonicalize() else {
            return false;
        };
        self.input.as_ref().is_some_and(|input| input.canonicalize().is_ok_and(|it| it == saved))
    }

    /// The arguments of this call, but for one input.
    fn repeated_on(&self, input: &str) -> String {
        let Candidate { file, command } = &self.candidate;
        let mut call = format!("test {}", self.problem.name);
        if let Some(file) = file {
            call += &format!(" {}", shell::word(file));
        }
        call += &format!(" --input {input}");
        if self.seed != DEFAULT_SEED {
            call += &format!(" --seed {}", self.seed);
        }
        if let Some(folder) = &self.save {
            call += &format!(" --save {}", shell::path(folder));
        }
        if let Some(limit) = self.time_limit {
            call += &format!(" --time-limit {}", in_seconds(limit));
        }
        if let Some(limit) = self.memory_limit {
            call += &format!(" --memory-limit {limit}");
        }
        if !command.is_empty() {
            call += &format!(" -- {}", command.iter().map(shell::word).join(" "));
        }
        call
    }
}
