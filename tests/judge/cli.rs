//! `cargo judge`: the command line. docs/judge.md is the manual.

mod bench;
mod dialogue;
mod explain;
mod games;
mod interact;
mod program;
mod shrink;
mod supervisor;
mod text;
mod trial;
mod verdict;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use games::{GAMES, Game};
use itertools::Itertools;
use std::ffi::OsString;
use std::io::{Write, stderr, stdin};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use trial::Stage;
use verdict::Contestant;

const SUCCESS: u8 = 0;
const REJECTED: u8 = 1;
const WRONG_CALL: u8 = 2;
const DEFAULT_SEED: u64 = 1;

/// A local judge for AGC014D, CF1110G and ABC398E.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
enum Cli {
    /// Judge a program, and shrink the input that it fails on
    Test(Test),
    /// Say why the input on stdin has its answer, and how to play it
    Explain {
        #[arg(value_parser = problem())]
        problem: &'static Game,
        /// Print a Graphviz picture instead
        #[arg(long)]
        dot: bool,
    },
    /// Print one input
    #[command(name = "gen", after_help = shape_list())]
    Generate {
        #[arg(value_parser = problem())]
        problem: &'static Game,
        /// One of the shapes below
        shape: String,
        /// The number of vertices, over all cases
        n: usize,
        /// [default: a random one, shown on stderr]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
    /// Be the ABC398E judge on stdin and stdout, with testlib's exit codes
    Interact {
        /// A file that starts with the tree [default: a random tree]
        input: Option<PathBuf>,
        /// A file for the transcript
        output: Option<PathBuf>,
        /// Passed by some tools, and ignored
        answer: Option<PathBuf>,
        /// [default: a random one, shown with the verdict]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// How long to wait for each line, except at a terminal
        #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
        time_limit: Duration,
    },
    /// Time our release binary on the largest inputs: median CPU time and peak memory
    Bench {
        /// [default: all three]
        #[arg(value_parser = problem())]
        problem: Option<&'static Game>,
        /// Make the inputs this many times as long
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=20))]
        scale: u32,
        /// How often each program runs on each input
        #[arg(long, default_value_t = 31, value_parser = value_parser!(u32).range(1..))]
        runs: u32,
        /// A program to compare with, and its arguments
        #[arg(last = true, requires = "problem")]
        command: Vec<OsString>,
    },
}

#[derive(Args)]
struct Test {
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
    /// The program and its arguments [default: our release binary]
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn problem() -> impl TypedValueParser<Value = &'static Game> {
    let find = |name: String| GAMES.into_iter().find(|game| game.name == name).ok_or("unknown");
    PossibleValuesParser::new(GAMES.map(|game| game.name)).try_map(find)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400")
}

fn shape_list() -> String {
    let groups = GAMES.iter().map(|game| (game.name, game.own_shapes));
    let list = |(problem, shapes): (&str, &[games::Shape])| {
        let mut rows = shapes.iter().map(|shape| format!("  {:16}{}", shape.name, shape.about));
        format!("Shapes for {problem}:\n{}", rows.join("\n"))
    };
    [("every problem", games::trees::SHAPES)].into_iter().chain(groups).map(list).join("\n\n")
}

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).collect_vec();
    let interactor = words.first().is_some_and(|word| word == "interact");
    let wrong_call = if interactor { interact::JUDGE_FAILED } else { WRONG_CALL };
    let result = match &words[..] {
        [flag, job] if flag == supervisor::FLAG => {
            supervisor::main(&job.to_string_lossy()).map(|()| SUCCESS)
        }
        _ => Cli::try_parse().map(run).unwrap_or_else(|help_or_error| {
            let _ = help_or_error.print();
            Ok(if help_or_error.use_stderr() { wrong_call } else { SUCCESS })
        }),
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        let _ = writeln!(stderr(), "error: {error:#}");
        wrong_call
    }))
}

fn run(cli: Cli) -> Result<u8> {
    let any_seed = || fastrand::u64(..1_000_000_000);
    match cli {
        Cli::Test(options) => return test(options),
        Cli::Explain { problem, dot } => {
            let render = if dot { explain::as_dot } else { explain::as_text };
            text::print(&render(problem, &text::read(problem, stdin())?))?;
        }
        Cli::Generate { problem, shape, n, seed } => {
            let chosen = seed.unwrap_or_else(any_seed);
            text::print(&generate(problem, &shape, n, chosen)?)?;
            if seed.is_none() {
                writeln!(stderr(), "seed {chosen}")?;
            }
        }
        Cli::Interact { input, output, seed, time_limit, .. } => {
            let seed = seed.unwrap_or_else(any_seed);
            return interact::run(input.as_deref(), output.as_deref(), seed, time_limit);
        }
        Cli::Bench { problem, scale, runs, command } => {
            let bench = bench::Bench { scale, runs, theirs: command };
            for game in problem.map_or(GAMES.to_vec(), |game| vec![game]) {
                if !bench.run(game)? {
                    return Ok(REJECTED);
                }
            }
        }
    }
    Ok(SUCCESS)
}

fn generate(game: &Game, name: &str, n: usize, seed: u64) -> Result<String> {
    let shape = game.shape(name)?;
    let (smallest, largest) = (shape.smallest.max(*game.sizes.start()), *game.sizes.end());
    ensure!((smallest..=largest).contains(&n), "{name} needs an N from {smallest} to {largest}");
    Ok((game.write)(&shape.generate(n, seed)))
}

fn test(options: Test) -> Result<u8> {
    let game = options.problem;
    let command = match &options.command[..] {
        [] => program::our_solution(game.name)?,
        theirs => theirs.to_vec(),
    };
    let mut contestant = Contestant::new(game, command, options.seed);
    contestant.limits.time = options.time_limit.unwrap_or(game.time_limit);
    let stages = match &options.input {
        Some(file) => vec![Stage::file(game, file.clone())],
        None => Stage::all(game, options.seed)?,
    };
    let trial::Outcome { inputs, worst, rejection } = trial::run(&contestant, stages)?;
    let usage = format!(
        "worst time {:.3}s of {:?}, worst memory {:.1} MB of {} MB",
        worst.time.as_secs_f64(),
        contestant.limits.time,
        worst.megabytes(),
        game.megabytes
    );
    let Some(rejection) = rejection else {
        let plural = if inputs == 1 { "" } else { "s" };
        text::print(&format!("accepted: {inputs} input{plural}\n{usage}\n"))?;
        return Ok(SUCCESS);
    };
    text::print(&format!("{}\n{usage}\n", rejection.describe()))?;
    let default_folder = program::project_root().join("target/judge").join(game.name);
    let saved =
        text::path(&rejection.save(game, options.save.as_ref().unwrap_or(&default_folder))?);
    text::print(&format!("saved:   {saved} and .out\nrepeat:  {}\n", options.repeated_on(&saved)))?;
    text::print(&format!("explain: cargo judge explain {} < {saved}\n", game.name))?;
    Ok(REJECTED)
}

impl Test {
    /// This call, but on one input.
    fn repeated_on(&self, file: &str) -> String {
        let flags = [
            (self.seed != DEFAULT_SEED).then(|| format!(" --seed {}", self.seed)),
            self.save.as_ref().map(|folder| format!(" --save {}", text::path(folder))),
            self.time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64())),
            self.command
                .first()
                .map(|_| format!(" -- {}", self.command.iter().map(text::word).join(" "))),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        format!("cargo judge test {} --input {file}{flags}", self.problem.name)
    }
}
