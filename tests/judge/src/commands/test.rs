//! `test`: runs a program on one input after another, until it fails.

use super::arguments::{DEFAULT_SEED, problem, seconds};
use super::status::{REJECTED, SUCCESS};
use crate::game::definition::Game;
use crate::judging::contestant::Contestant;
use crate::judging::rejection::Rejection;
use crate::judging::stages::Stage;
use crate::project::builds;
use crate::project::surroundings::{SampleFile, Surroundings};
use crate::run::protocol::Usage;
use crate::show::stdout::{note, print};
use crate::show::{progress, shell};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem())]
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
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The program and its arguments [default: our solution, built as a pasted file]
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(Default)]
struct Outcome {
    inputs: usize,
    worst: Usage,
    rejection: Option<Rejection>,
}

pub fn run(options: &Options, surroundings: &Surroundings) -> Result<u8> {
    let game = options.problem;
    let mut command = options.command.clone();
    if command.is_empty() {
        let checkout = surroundings.checkout("give your own program after --")?;
        let source = shell::path(&checkout.source(game.name));
        note(&format!("judging the pasted build: {source} alone, as its online judge builds it"));
        command.push(builds::pasted(checkout, game, "release")?.into());
    }
    let mut contestant = Contestant::new(game, command, options.seed);
    contestant.program.limits.time = options.time_limit.unwrap_or(game.time_limit);
    let stages = match &options.input {
        Some(file) => vec![Stage::File(SampleFile::OnDisk(file.clone()))],
        None => Stage::all(game, surroundings, options.seed)?,
    };

    let judge = surroundings.judge_command();
    let Outcome { inputs, worst, rejection } = run_stages(&contestant, &stages, &judge)?;
    let usage = format!(
        "worst time {:.3}s of {:?} ({}), worst memory {:.1} MB of {} MB",
        worst.time.as_secs_f64(),
        contestant.program.limits.time,
        worst.clocks(),
        worst.megabytes(),
        game.megabytes
    );
    let Some(rejection) = rejection else {
        let plural = if inputs == 1 { "" } else { "s" };
        print(&format!("accepted: {inputs} input{plural}\n{usage}\n"))?;
        return Ok(SUCCESS);
    };
    print(&format!("{}\n{usage}\n", rejection.describe()))?;

    let folder = options.save.clone().unwrap_or(surroundings.folder_for_failures(game));
    let saved = rejection.save(game, &folder)?;
    let input = shell::path(&saved.input);
    print(&format!("saved:   {input} and .out\n"))?;
    if let Some(stderr) = saved.stderr {
        print(&format!("stderr:  {}\n", shell::path(&stderr)))?;
    }
    print(&format!("repeat:  {judge} {}\n", options.repeated_on(&input)))?;
    print(&format!("explain: {judge} explain {} {input}\n", game.name))?;
    Ok(REJECTED)
}

fn run_stages(contestant: &Contestant, stages: &[Stage], judge: &str) -> Result<Outcome> {
    let game = contestant.game;
    let bar = progress::bar(stages.len());
    let mut outcome = Outcome::default();
    for stage in stages {
        let origin = stage.origin(game, judge);
        bar.set_message(origin.clone());
        for input in stage.inputs(game)? {
            if let Some(excess) = game.exceeded_by(&input.boards) {
                let note = format!("note: {origin} exceeds the problem's constraints: {excess}");
                bar.suspend(|| print(&format!("{note}. A right program may fail on it.\n")))?;
            }
            let attempt = contestant.attempt(&input)?;
            outcome.inputs += 1;
            outcome.worst = outcome.worst.or_worse(attempt.usage);
            if let Some(failure) = attempt.failure {
                bar.set_message("shrinking a failure");
                bar.force_draw();
                outcome.rejection = Some(Rejection { input, failure, origin }.shrunk(contestant)?);
                return Ok(outcome);
            }
        }
        bar.inc(1);
    }
    Ok(outcome)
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
