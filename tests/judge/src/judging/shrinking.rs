//! Looks for a smaller input on which a program earns the same kind of verdict.

use super::contestant::Judgement;
use super::input::Input;
use super::report::Report;
use super::trial::{Chance, Tally};
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::run::protocol::Limits;
use crate::tree::board::{Board, total_size};
use crate::tree::shrink::{Candidate, shrink};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

/// The limit of shrinking's work. No clock is read, so a busy machine does not cut it short: the
/// program's own time is charged, and the judge's at fixed rates for each run and each vertex. By
/// the clock, shrinking can therefore last more or less than this.
const BUDGET: Duration = Duration::from_secs(10);
const COST_OF_A_RUN: Duration = Duration::from_millis(3);
const COST_OF_A_VERTEX: Duration = Duration::from_nanos(100);

/// An input at the very edge of a limit might not fail again, so it must break the limit by this
/// factor. Memory varies less from run to run than time does.
const TIME_MARGIN: f64 = 1.25;
const MEMORY_MARGIN: f64 = 1.1;

/// What an input must be, to take the place of the one that failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Other labels or fewer white vertices are enough.
    Simpler,
    /// For a saved failure, whose labels the user may be debugging with.
    FewerVertices,
}

/// Gives the report the smallest input that is found to fail twice. `judge` runs the program.
pub fn shrink_failure(
    report: &mut Report,
    game: &Game,
    limits: Limits,
    goal: Goal,
    mut judge: impl FnMut(&Input, Limits) -> Result<Judgement>,
) -> Result<()> {
    let mut search = Search {
        game,
        verdict: report.failure.verdict.clone(),
        limits: with_margin(limits, &report.failure.verdict),
        budget: BUDGET,
        tried: HashSet::new(),
        answered: answered_rightly(&report.input, &report.failure.verdict),
        tally: &mut report.tally,
        smallest: None,
    };
    // Shrinking renumbers too, but with a large input its budget may not last until then.
    let start = match report.input.in_order_if_large() {
        Some(in_order) if search.try_out(&in_order, &mut judge)? == Candidate::Fails => in_order,
        _ => report.input.boards.clone(),
    };
    shrink(start, |boards| search.try_out(boards, &mut judge))?;
    report.is_shrinking_unfinished = search.budget.is_zero();
    let size = total_size(&report.input.boards);
    match search.smallest.filter(|it| goal == Goal::Simpler || total_size(&it.boards) < size) {
        Some(smallest) => adopt_if_it_fails_again(report, smallest, limits, judge),
        None => check_once_more(report, limits, judge),
    }
}

/// The smaller input has failed only once so far, and may have done so by chance.
fn adopt_if_it_fails_again(
    report: &mut Report,
    smaller: Input,
    limits: Limits,
    judge: impl FnOnce(&Input, Limits) -> Result<Judgement>,
) -> Result<()> {
    let again = judge(&smaller, limits)?;
    report.tally.count(&again);
    match again.failure {
        Some(failure) => report.replace_input(smaller, failure),
        None => report.chance = Some(Chance::OfAnotherFailure),
    }
    Ok(())
}

/// A failure that no smaller input shows may have repeated by chance.
fn check_once_more(
    report: &mut Report,
    limits: Limits,
    judge: impl FnOnce(&Input, Limits) -> Result<Judgement>,
) -> Result<()> {
    // Waiting for a limit a third time is not worth a remark.
    if report.failure.verdict.is_limit() {
        return Ok(());
    }
    let again = judge(&report.input, limits)?;
    report.tally.count(&again);
    if again.failure.is_none() {
        report.chance = Some(Chance::OfThisFailure);
    }
    Ok(())
}

fn answered_rightly(input: &Input, verdict: &Verdict) -> Vec<Board> {
    input.boards[..verdict.wrong_case().unwrap_or(0)].to_vec()
}

fn with_margin(mut limits: Limits, verdict: &Verdict) -> Limits {
    match verdict {
        Verdict::TimeLimit(_) => limits.time = limits.time.mul_f64(TIME_MARGIN),
        Verdict::MemoryLimit(_) => limits.bytes = (limits.bytes as f64 * MEMORY_MARGIN) as u64,
        Verdict::WrongAnswer { .. } | Verdict::RuntimeError(_) => {}
    }
    limits
}

struct Search<'a> {
    game: &'a Game,
    /// A smaller input must earn this kind of verdict, under these limits.
    verdict: Verdict,
    limits: Limits,
    /// What is left of it.
    budget: Duration,
    /// Hashes of the inputs so far. On a path, most cuts give the same one.
    tried: HashSet<u64>,
    /// The first cases of the smallest failing input, which need no run of their own.
    answered: Vec<Board>,
    tally: &'a mut Tally,
    smallest: Option<Input>,
}

impl Search<'_> {
    fn try_out(
        &mut self,
        boards: &[Board],
        judge: impl FnOnce(&Input, Limits) -> Result<Judgement>,
    ) -> Result<Candidate> {
        self.spend(COST_OF_A_VERTEX * total_size(boards) as u32);
        if self.budget.is_zero() {
            return Ok(Candidate::OutOfTime);
        }
        let hash = self.tried.hasher().hash_one(boards);
        let is_new = self.tried.insert(hash);
        let is_known = !is_new || self.answered.starts_with(boards);
        if is_known || !boards.iter().all(|board| self.game.allows(board)) {
            return Ok(Candidate::Passes);
        }

        let input = Input::new(self.game, boards.to_vec());
        let limits = Limits { time: self.limits.time.min(self.budget), ..self.limits };
        let judgement = judge(&input, limits)?;
        self.spend(judgement.usage.time + COST_OF_A_RUN);
        // The budget may have stopped this run, so it says nothing about the program.
        if self.budget.is_zero() {
            return Ok(Candidate::OutOfTime);
        }
        self.tally.count(&judgement);
        match judgement.failure {
            Some(failure) if failure.verdict.is_of_the_same_kind(&self.verdict) => {
                self.answered = answered_rightly(&input, &failure.verdict);
                self.smallest = Some(input);
                Ok(Candidate::Fails)
            }
            _ => Ok(Candidate::Passes),
        }
    }

    fn spend(&mut self, time: Duration) {
        self.budget = self.budget.saturating_sub(time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::scripted::{Behaviour, LIMITS, report_on_a_path};
    use crate::problems::agc014d::GAME;
    use crate::tree::shapes::path;

    /// Starts from a failure on a path of 9. The script gets a size and its number of earlier runs.
    fn shrunk(script: impl Fn(usize, usize) -> Behaviour) -> Report {
        let mut report = report_on_a_path(9, script(9, 0));
        let mut sizes = Vec::new();
        let judge = |input: &Input, limits| {
            let size = total_size(&input.boards);
            let earlier_runs = sizes.iter().filter(|&&earlier| earlier == size).count();
            sizes.push(size);
            Ok(script(size, earlier_runs).judged(limits))
        };
        shrink_failure(&mut report, &GAME, LIMITS, Goal::Simpler, judge).unwrap();
        report
    }

    fn size(report: &Report) -> usize {
        total_size(&report.input.boards)
    }

    #[test]
    fn the_smallest_input_with_the_same_kind_of_verdict_is_kept() {
        let report = shrunk(|n, _| if n >= 5 { Behaviour::Errs } else { Behaviour::Crashes });
        assert_eq!((size(&report), report.chance), (5, None));
    }

    #[test]
    fn a_smaller_input_that_failed_by_chance_does_not_displace_the_original() {
        let report = shrunk(|n, earlier_runs| match (n, earlier_runs) {
            (9, _) | (5, 0) => Behaviour::Errs,
            _ => Behaviour::Passes,
        });
        assert_eq!((size(&report), report.chance), (9, Some(Chance::OfAnotherFailure)));
    }

    #[test]
    fn a_failure_that_repeated_by_chance_is_noticed() {
        let mut report = report_on_a_path(9, Behaviour::Errs);
        let passes = |_: &Input, limits| Ok(Behaviour::Passes.judged(limits));
        shrink_failure(&mut report, &GAME, LIMITS, Goal::Simpler, passes).unwrap();
        assert_eq!((size(&report), report.chance), (9, Some(Chance::OfThisFailure)));
    }

    #[test]
    fn an_input_that_only_just_breaks_a_limit_is_skipped() {
        let milliseconds = |n| if n >= 7 { 300 } else { 210 };
        let report = shrunk(|n, _| Behaviour::TakesMilliseconds(milliseconds(n)));
        assert_eq!(size(&report), 7);

        let megabytes = |n| if n >= 7 { 300 } else { 260 };
        let report = shrunk(|n, _| Behaviour::TakesMegabytes(megabytes(n)));
        assert_eq!(size(&report), 7);
        assert_eq!(report.failure.verdict.to_string(), "memory limit: over 256 MB in use");
    }

    /// Each run is so slow that the budget ends before any smaller input is found.
    fn after_a_few_runs(board: &Board, script: impl Fn(&Board) -> Behaviour) -> Board {
        let mut report = report_on_a_path(board.size(), Behaviour::Errs);
        report.input = Input::new(&GAME, vec![board.clone()]);
        let judge = |input: &Input, limits| {
            let is_whole = input.boards[0].size() == board.size();
            let behaviour = if is_whole { script(&input.boards[0]) } else { Behaviour::Passes };
            let mut judgement = behaviour.judged(limits);
            judgement.usage.time = Duration::from_secs(4);
            Ok(judgement)
        };
        shrink_failure(&mut report, &GAME, LIMITS, Goal::Simpler, judge).unwrap();
        report.input.boards.remove(0)
    }

    #[test]
    fn a_large_input_is_renumbered_first_if_it_then_fails_in_the_same_way() {
        let shuffled = path(99).shuffled(&mut fastrand::Rng::with_seed(1));
        assert_eq!(after_a_few_runs(&shuffled, |_| Behaviour::Errs), path(99));
        for in_order in [Behaviour::Passes, Behaviour::Crashes] {
            let script =
                |board: &Board| if *board == shuffled { Behaviour::Errs } else { in_order };
            assert_eq!(after_a_few_runs(&shuffled, script), shuffled);
        }
    }

    #[test]
    fn a_saved_failure_gives_way_only_to_fewer_vertices() {
        let saved = path(40).shuffled(&mut fastrand::Rng::with_seed(1));
        for (fails_from, shown) in [(40, saved.clone()), (39, path(39))] {
            let mut report = report_on_a_path(40, Behaviour::Errs);
            report.input = Input::new(&GAME, vec![saved.clone()]);
            let judge = |input: &Input, limits| {
                let fails = input.boards[0].size() >= fails_from;
                Ok(if fails { Behaviour::Errs } else { Behaviour::Passes }.judged(limits))
            };
            shrink_failure(&mut report, &GAME, LIMITS, Goal::FewerVertices, judge).unwrap();
            assert_eq!(report.input.boards, [shown]);
        }
    }

    #[test]
    fn the_cases_before_the_wrong_one_do_not_run_by_themselves() {
        let game = &crate::problems::cf1110g::GAME;
        let mut report = report_on_a_path(2, Behaviour::Errs);
        report.input = Input::new(game, vec![path(7), path(2)]);
        report.failure.verdict = Verdict::of_output(&["Draw"; 2], "Draw White").unwrap();
        let mut runs = Vec::new();
        let judge = |input: &Input, limits| {
            runs.push(input.boards.clone());
            Ok(Behaviour::Passes.judged(limits))
        };
        shrink_failure(&mut report, game, LIMITS, Goal::Simpler, judge).unwrap();
        assert!(runs.contains(&vec![path(2)]) && !runs.contains(&vec![path(7)]));
    }

    #[test]
    fn no_run_outlasts_the_budget() {
        let mut report = report_on_a_path(4, Behaviour::Errs);
        let mut waited = Duration::ZERO;
        let hang = |input: &Input, limits: Limits| {
            if total_size(&input.boards) == 4 {
                return Ok(Behaviour::Errs.judged(limits));
            }
            waited += limits.time;
            Ok(Behaviour::TakesMilliseconds(u64::MAX).judged(limits))
        };
        let generous = Limits { time: Duration::from_secs(800), ..LIMITS };
        shrink_failure(&mut report, &GAME, generous, Goal::Simpler, hang).unwrap();
        assert!(waited <= Duration::from_secs(10), "{waited:?}");
        assert_eq!(size(&report), 4);
        let remark = "shrinking stopped at its limit of work: a smaller input may fail too";
        assert_eq!(report.remarks(LIMITS), [remark]);
    }
}
