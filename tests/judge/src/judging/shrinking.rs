//! Looks for a smaller input on which a program earns the same kind of verdict.

use super::budget::{Budget, Judge};
use super::contestant::Failure;
use super::input::Input;
use super::report::Report;
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::run::protocol::Limits;
use crate::tree::board::{Board, total_size};
use crate::tree::shapes::path;
use crate::tree::shrink::{Attempt, shrink};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

const COST_OF_A_VERTEX: Duration = Duration::from_nanos(100);

/// An input at the very edge of a limit might not fail again, so it must break the limit by a factor.
/// Memory varies less from run to run than time does.
struct Margin {
    time: f64,
    memory: f64,
}

const IN_THE_SEARCH: Margin = Margin { time: 1.25, memory: 1.1 };
/// The search closes in on its own margin, so noise would often keep a second run below that.
const IN_THE_SECOND_RUN: Margin = Margin { time: 1.05, memory: 1.02 };

/// A shorter time limit would be lost in the noise.
const SHORTEST_LIMIT: Duration = Duration::from_millis(50);
/// A program that takes longer to start gains little from a short limit.
const LONGEST_START: Duration = Duration::from_millis(300);
/// A pass that takes this share of a short limit shows a program that is slow, and does not hang.
const SLOW_PASS: f64 = 0.8;

/// What an input must be, to take the place of the one that failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Other labels or fewer white vertices are enough.
    Simpler,
    /// For a saved failure, whose labels the user may be debugging with.
    FewerVertices,
}

/// Gives the report the smallest input that is found to earn its verdict twice.
pub fn shrink_failure(
    report: &mut Report,
    game: &Game,
    limits: Limits,
    goal: Goal,
    judge: Judge,
) -> Result<()> {
    let verdict = report.failure.verdict.clone();
    let mut search = Search::new(game, &verdict, with_margin(limits, &verdict, IN_THE_SEARCH));
    let mut start = report.input.boards.clone();
    // Shrinking would get to these too, but its budget may not last until then.
    let shortcuts =
        [suspect_of_a_hang(report, game, limits, judge)?, report.input.in_order_if_large()];
    for boards in shortcuts.into_iter().flatten() {
        if search.try_out(&boards, judge)? == Attempt::Fails {
            start = boards;
            break;
        }
    }
    shrink(start, |boards| search.try_out(boards, judge))?;
    report.is_shrinking_unfinished = search.budget.is_spent();

    let size = total_size(&report.input.boards);
    let wanted =
        search.smallest.filter(|it| goal == Goal::Simpler || total_size(&it.boards) < size);
    match wanted {
        Some(smallest) => {
            let limits = with_margin(limits, &verdict, IN_THE_SECOND_RUN);
            if let Some(failure) = judge(&smallest, limits)?.failure {
                adopt_if_alike(report, smallest, failure);
            }
        }
        // A failure that no smaller input shows may have repeated by chance, so the history gets one
        // more run. Waiting for a limit a third time is not worth that.
        None if !verdict.is_limit() => {
            judge(&report.input, limits)?;
        }
        None => {}
    }
    Ok(())
}

fn adopt_if_alike(report: &mut Report, smaller: Input, mut failure: Failure) {
    let verdict = &report.failure.verdict;
    if failure.verdict.is_of_the_same_kind(verdict) {
        if let Verdict::MemoryLimit(_) = verdict {
            failure.verdict = verdict.clone(); // That names the limit without the margin.
        }
        report.replace_input(smaller, failure);
    }
}

fn with_margin(mut limits: Limits, verdict: &Verdict, margin: Margin) -> Limits {
    match verdict {
        Verdict::TimeLimit(_) => limits.time = limits.time.mul_f64(margin.time),
        Verdict::MemoryLimit(_) => limits.bytes = (limits.bytes as f64 * margin.memory) as u64,
        Verdict::WrongAnswer { .. } | Verdict::RuntimeError(_) => {}
    }
    limits
}

/// The budget pays for only two or three runs that break the real time limit. But small cases need
/// next to no time, so a search under a short limit finds one on which the program never ends.
fn suspect_of_a_hang(
    report: &Report,
    game: &Game,
    limits: Limits,
    judge: Judge,
) -> Result<Option<Vec<Board>>> {
    if !report.failure.verdict.is_time_limit() || !report.input.has_only_small_cases() {
        return Ok(None);
    }
    let smallest = Input::new(game, vec![path(*game.sizes.start())]);
    let start_up = judge(&smallest, Limits { time: LONGEST_START, ..limits })?.usage.time;
    let mut search = Search::new(game, &report.failure.verdict, limits);
    shrink(report.input.boards.clone(), |boards| {
        // A program that is quick enough for the largest input needs no more than this share.
        let share = total_size(boards) as f64 / *game.sizes.end() as f64;
        let short = SHORTEST_LIMIT + 2 * start_up + game.time_limit.mul_f64(share);
        search.limits.time = short.min(limits.time);
        let left = search.budget.left;
        let attempt = search.try_out(boards, judge)?;
        let spent = left - search.budget.left;
        let is_merely_slow = attempt == Attempt::Passes && spent > short.mul_f64(SLOW_PASS);
        Ok(if is_merely_slow { Attempt::GivesUp } else { attempt })
    })?;
    Ok(search.smallest.map(|input| input.boards))
}

struct Search<'a> {
    game: &'a Game,
    /// A smaller input must earn this kind of verdict, under these limits.
    verdict: &'a Verdict,
    limits: Limits,
    budget: Budget,
    /// Hashes of the inputs so far. On a path, most cuts give the same one.
    tried: HashSet<u64>,
    smallest: Option<Input>,
}

impl<'a> Search<'a> {
    fn new(game: &'a Game, verdict: &'a Verdict, limits: Limits) -> Self {
        Self { game, verdict, limits, budget: Budget::FULL, tried: HashSet::new(), smallest: None }
    }

    fn try_out(&mut self, boards: &[Board], judge: Judge) -> Result<Attempt> {
        self.budget.spend(COST_OF_A_VERTEX * total_size(boards) as u32);
        if self.budget.is_spent() {
            return Ok(Attempt::GivesUp);
        }
        let hash = self.tried.hasher().hash_one(boards);
        let is_new = self.tried.insert(hash);
        if !is_new || !boards.iter().all(|board| self.game.allows(board)) {
            return Ok(Attempt::Passes);
        }

        let input = Input::new(self.game, boards.to_vec());
        let Some(judgement) = self.budget.run(judge, &input, self.limits)? else {
            return Ok(Attempt::GivesUp);
        };
        match judgement.failure {
            Some(failure) if failure.verdict.is_of_the_same_kind(self.verdict) => {
                self.smallest = Some(input);
                Ok(Attempt::Fails)
            }
            _ => Ok(Attempt::Passes),
        }
    }
}

#[cfg(test)]
mod tests;
