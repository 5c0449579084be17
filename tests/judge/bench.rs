//! `cargo judge bench`: whole-process CPU time and peak memory on the largest inputs.

use crate::games::Game;
use crate::program::{floor, our_solution};
use crate::supervisor::Usage;
use crate::text;
use crate::verdict::{Contestant, Failure, Input};
use anyhow::Result;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use std::ffi::OsString;

const SEED: u64 = 1;

pub struct Bench {
    pub scale: u32,
    pub runs: u32,
    /// Empty if there is nothing to compare with.
    pub theirs: Vec<OsString>,
}

impl Bench {
    /// Prints a table. Returns false, and times nothing more, at the first wrong answer.
    pub fn run(&self, game: &'static Game) -> Result<bool> {
        let commands = [floor()?, our_solution(game.name)?, self.theirs.clone()];
        let contestant = |command| {
            let mut contestant = Contestant::new(game, command, SEED);
            // A slow program is to be measured here, not stopped.
            contestant.limits.time *= 10 * self.scale;
            contestant.limits.bytes *= u64::from(self.scale);
            contestant
        };
        let contestants = commands.into_iter().filter(|words| !words.is_empty()).map(contestant);
        let contestants = contestants.collect_vec();

        let mut heading =
            format!("{:18}{:>20}{:>20}{:>12}", game.name, "floor", "ours", "ours/floor");
        if !self.theirs.is_empty() {
            heading += &format!("{:>20}{:>13}{:>8}", "theirs", "ours/theirs", "memory");
        }
        text::print(&format!("{heading}\n"))?;
        let n = (game.benchmark.vertices)(self.scale as usize);
        for &name in game.benchmark.shapes {
            let input = Input::new(game, game.shape(name)?.generate(n, SEED));
            match self.measure(&contestants, &input)? {
                Ok(medians) => text::print(&row(&format!("{name} {n}"), &medians))?,
                Err((who, failure)) => {
                    let program = text::word(&contestants[who].command[0]);
                    text::print(&format!(
                        "{name} {n}: not timed, because {program} fails: {failure}\n"
                    ))?;
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// The median usage of each contestant, or who failed and how. The first is the floor.
    fn measure(
        &self,
        contestants: &[Contestant],
        input: &Input,
    ) -> Result<Result<Vec<Usage>, (usize, Failure)>> {
        let [all_that_is_read, _] = input.as_sample(contestants[0].game);

        let bar = ProgressBar::new(self.runs.into()).with_finish(ProgressFinish::AndClear);
        let (mut order, mut rng) = ((0..contestants.len()).collect_vec(), Rng::new());
        let mut usages = vec![Vec::new(); contestants.len()];
        for _ in bar.wrap_iter(0..self.runs) {
            rng.shuffle(&mut order); // A fixed order favours one side.
            for &who in &order {
                if who == 0 {
                    usages[who].push(contestants[who].run_on_file(&all_that_is_read)?.0.usage);
                    continue;
                }
                let attempt = contestants[who].attempt_against(input, 1)?;
                if let Some(failure) = attempt.failure {
                    return Ok(Err((who, failure)));
                }
                usages[who].push(attempt.usage);
            }
        }
        Ok(Ok(usages.iter().map(|runs| median(runs)).collect()))
    }
}

fn median(runs: &[Usage]) -> Usage {
    fn middle<T: Ord>(values: impl Iterator<Item = T>) -> T {
        let mut sorted = values.sorted().collect_vec();
        sorted.swap_remove(sorted.len() / 2)
    }
    let (cpu, bytes) = (runs.iter().map(|run| run.cpu), runs.iter().map(|run| run.bytes));
    Usage { cpu: middle(cpu), bytes: middle(bytes), ..Usage::default() }
}

fn row(name: &str, medians: &[Usage]) -> String {
    let cell =
        |it: Usage| format!("{:8.2} ms{:6.1} MB", it.cpu.as_secs_f64() * 1e3, it.megabytes());
    let (floor, ours) = (medians[0], medians[1]);
    let share_of = |other: Usage| ours.cpu.div_duration_f64(other.cpu);
    let mut row = format!("{name:18}{}{}{:12.2}", cell(floor), cell(ours), share_of(floor));
    if let Some(&theirs) = medians.get(2) {
        let memory = ours.megabytes() / theirs.megabytes();
        row += &format!("{}{:13.2}{memory:8.2}", cell(theirs), share_of(theirs));
    }
    row + "\n"
}
