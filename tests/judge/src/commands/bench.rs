//! `bench`: whole-process CPU time and peak memory on the largest inputs.

use super::arguments::{DEFAULT_SEED, problem};
use super::candidate::Candidate;
use super::{REJECTED, SUCCESS};
use crate::compiling::cache::Cache;
use crate::compiling::pasted::Purpose;
use crate::compiling::toolchain::Toolchain;
use crate::definition::game::Game;
use crate::definition::recipe::Recipe;
use crate::interactive::referee::Opponent;
use crate::judging::contestant::{Contestant, Failure};
use crate::judging::input::Input;
use crate::judging::report::stderr_section;
use crate::problems::GAMES;
use crate::project::builds;
use crate::project::checkout::Checkout;
use crate::run::protocol::Usage;
use crate::show::section::LINES_AT_EACH_END;
use crate::show::terminal::{note, print, progress_bar};
use crate::tree::order::Order;
use anyhow::Result;
use clap::value_parser;
use itertools::Itertools;

#[derive(clap::Args)]
#[command(after_help = "A file or a command is timed beside our solution, in the row \"theirs\".")]
#[command(mut_arg("command", |command| command.requires("problem")))]
pub struct Options {
    /// [default: all three]
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: Option<&'static Game>,
    /// Make the inputs this many times as long
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=20))]
    scale: u32,
    /// How often each program runs on each input
    #[arg(long, default_value_t = 31, value_parser = value_parser!(u32).range(1..))]
    runs: u32,
    #[command(flatten)]
    theirs: Candidate,
}

const FLOOR: &str = "floor";
const THEIRS: &str = "theirs";

/// A program, and its runs on the current input.
struct Entrant {
    name: &'static str,
    contestant: Contestant,
    runs: Vec<Usage>,
}

/// Stops at the first wrong answer, as the time of a wrong program means nothing.
pub fn run(options: &Options) -> Result<u8> {
    let checkout = Checkout::around_here();
    for game in options.problem.map_or(GAMES.to_vec(), |game| vec![game]) {
        let mut entrants = entrants(options, checkout.as_ref(), game)?;
        let n = vertices(game, options.scale);
        for &name in game.benchmark_shapes {
            let title = format!("{} {name} {n}", game.name);
            let shape = game.shape(name)?;
            let recipe = Recipe { shape, n, order: Order::Shuffled, copies: 1, seed: DEFAULT_SEED };
            let input = Input::generated(game, &recipe);
            if let Some((name, failure)) = measure(&mut entrants, game, &input, options.runs)? {
                let verdict = &failure.verdict;
                print(&format!("{title}: not timed, because {name} fails: {verdict}\n"))?;
                print(&stderr_section(&failure, LINES_AT_EACH_END))?;
                return Ok(REJECTED);
            }
            print(&table(&title, &entrants))?;
        }
    }
    Ok(SUCCESS)
}

fn vertices(game: &Game, scale: u32) -> usize {
    let n = game.sizes.end() * scale as usize;
    // In a game, the number of moves grows with the square of n.
    if game.is_interactive() { (n * game.sizes.end()).isqrt() } else { n }
}

fn entrants(
    options: &Options,
    checkout: Option<&Checkout>,
    game: &'static Game,
) -> Result<Vec<Entrant>> {
    let entrant = |name, mut contestant: Contestant| {
        contestant.opponents = &[Opponent::Lowest];
        // A slow program is to be measured here, not stopped.
        contestant.program.limits.time *= 10 * options.scale;
        contestant.program.limits.bytes *= u64::from(options.scale);
        Entrant { name, contestant, runs: Vec::new() }
    };
    // It comes first, so that a wrong call does not wait for our builds.
    let theirs = if options.theirs.is_given() {
        Some(entrant(THEIRS, options.theirs.prepare(game, Purpose::Benchmark, DEFAULT_SEED)?))
    } else {
        None
    };
    let built = |build| Contestant::built(game, build, DEFAULT_SEED);
    let cache = Cache::of_the_user()?;
    let toolchain = Toolchain::find(&cache)?;
    let problem = game.name;

    note("building the row floor: a program that only reads the input");
    let mut entrants = vec![entrant(FLOOR, built(builds::floor(&toolchain, &cache)?))];
    note(&format!("building the row pasted: our {problem}.rs, with its online judge's settings"));
    entrants.push(entrant("pasted", built(builds::pasted(checkout, game, &toolchain, &cache)?)));
    if let Some(checkout) = checkout {
        note(&format!("building the row cargo: our {problem}.rs, by cargo build --release"));
        entrants.push(entrant("cargo", built(builds::under_cargo(checkout, problem, &cache)?)));
    }
    entrants.extend(theirs);
    Ok(entrants)
}

/// Fills in each entrant's runs, or returns who failed and how.
fn measure(
    entrants: &mut [Entrant],
    game: &Game,
    input: &Input,
    runs: u32,
) -> Result<Option<(&'static str, Failure)>> {
    let all_that_is_read = input.as_sample(game).input;
    let mut order = entrants.iter_mut().collect_vec();
    for entrant in &mut order {
        entrant.runs.clear();
    }
    for _ in progress_bar(runs as usize).wrap_iter(0..runs) {
        fastrand::shuffle(&mut order); // In a fixed order, one program always gets a warm cache.
        for Entrant { name, contestant, runs } in &mut order {
            if *name == FLOOR {
                runs.push(contestant.program.run_on(&all_that_is_read)?.usage);
                continue;
            }
            let judgement = contestant.judge(input)?;
            if let Some(failure) = judgement.failure {
                return Ok(Some((name, failure)));
            }
            runs.push(judgement.usage);
        }
    }
    Ok(None)
}

impl Entrant {
    fn median(&self, figure: fn(Usage) -> f64) -> f64 {
        let sorted = self.runs.iter().copied().map(figure).sorted_by(f64::total_cmp).collect_vec();
        sorted[sorted.len() / 2]
    }

    fn milliseconds(&self) -> f64 {
        self.median(|run| run.cpu.as_secs_f64() * 1e3)
    }
}

fn table(title: &str, entrants: &[Entrant]) -> String {
    let named = |name| entrants.iter().find(|entrant| entrant.name == name);
    let mut table = format!("{title:28}{:>11}{:>10}{:>11}", "CPU", "memory", "CPU/floor");
    if named(THEIRS).is_some() {
        table += &format!("{:>12}{:>15}", "CPU/theirs", "memory/theirs");
    }
    for entrant in entrants {
        let milliseconds = entrant.milliseconds();
        let megabytes = entrant.median(Usage::megabytes);
        table += &format!("\n  {:26}{milliseconds:8.2} ms{megabytes:7.1} MB", entrant.name);
        if let Some(floor) = named(FLOOR) {
            table += &format!("{:>11}", ratio(milliseconds, floor.milliseconds()));
        }
        if let Some(theirs) = named(THEIRS) {
            table += &format!("{:>12}", ratio(milliseconds, theirs.milliseconds()));
            table += &format!("{:>15}", ratio(megabytes, theirs.median(Usage::megabytes)));
        }
    }
    table + "\n"
}

/// Windows counts CPU time in ticks of 15.6 ms, so a short run may measure nothing.
fn ratio(part: f64, whole: f64) -> String {
    if part > 0.0 && whole > 0.0 { format!("{:.2}", part / whole) } else { "-".into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{abc398e, agc014d};
    use std::time::Duration;

    fn entrant(name: &'static str, milliseconds_and_megabytes: &[(u64, u64)]) -> Entrant {
        let usage = |&(milliseconds, megabytes): &(u64, u64)| Usage {
            cpu: Duration::from_millis(milliseconds),
            bytes: megabytes << 20,
            ..Usage::default()
        };
        let contestant = Contestant::new(&agc014d::GAME, Vec::new(), DEFAULT_SEED);
        Entrant { name, contestant, runs: milliseconds_and_megabytes.iter().map(usage).collect() }
    }

    #[test]
    fn the_table_has_medians_and_their_ratios() {
        let entrants = [
            entrant(FLOOR, &[(2, 4)]),
            entrant("pasted", &[(90, 6), (10, 5), (8, 70)]),
            entrant(THEIRS, &[(40, 8)]),
        ];
        let table = table("title", &entrants);
        let rows = table.lines().map(|row| row.split_whitespace().join(" ")).collect_vec();
        assert_eq!(rows[0], "title CPU memory CPU/floor CPU/theirs memory/theirs");
        assert_eq!(rows[2], "pasted 10.00 ms 6.0 MB 5.00 0.25 0.75");
    }

    #[test]
    fn scale_multiplies_the_length_of_an_input_or_of_a_game() {
        assert_eq!(vertices(&agc014d::GAME, 4), 400_000);
        assert_eq!(vertices(&abc398e::GAME, 4), 200);
    }

    #[test]
    fn a_time_too_short_to_measure_has_no_ratio() {
        assert_eq!([ratio(0.0, 0.0), ratio(15.6, 0.0), ratio(0.0, 15.6)], ["-"; 3]);
        assert_eq!(ratio(15.6, 31.2), "0.50");
    }
}
