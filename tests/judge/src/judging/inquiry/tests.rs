//! Programs that fail at random, from the first failure to the report.

use super::*;
use crate::judging::history::Chance;
use crate::judging::scripted::Behaviour::{self, *};
use crate::judging::scripted::{LIMITS, by_size, report_on_a_path};
use crate::judging::trial::Finding;
use crate::problems::agc014d;
use crate::problems::cf1110g::GAME;
use crate::tree::board::Board;
use crate::tree::shapes::path;
use fastrand::Rng;
use std::collections::HashSet;

/// The report, and whether an input both passed and failed. It fails on cases from `size` on.
fn tossed(boards: &[Board], size: usize, failing: Behaviour, rng: &mut Rng) -> (Report, bool) {
    let input = Input::new(&GAME, boards.to_vec());
    let mut passed = HashSet::new();
    let mut failed = HashSet::from([input.text.clone()]);
    let mut judge = |input: &Input, limits: Limits| {
        let fails = input.boards.iter().any(|board| board.size() >= size) && rng.bool();
        if !fails {
            passed.insert(input.text.clone());
        } else if failing == Errs || limits.time >= LIMITS.time {
            failed.insert(input.text.clone()); // A run that is stopped early has not failed.
        }
        Ok(if fails { failing } else { Passes }.judged(limits))
    };
    let first = failing.judged(LIMITS);
    let history = History::new(LIMITS);
    history.record(&input, &first);
    let again = judge(&input, LIMITS).unwrap();
    history.record(&input, &again);
    let finding = Finding { input: 0, failure: first.failure.unwrap(), within_the_limit: None };
    let mut report = Report::new(input, "a test", finding);
    let inquiry = Inquiry { game: &GAME, limits: LIMITS, goal: Goal::Simpler, history: &history };
    inquiry.complete(&mut report, judge).unwrap();
    (report, !passed.is_disjoint(&failed))
}

#[test]
fn chance_is_seldom_taken_for_a_clue_and_is_named_whenever_it_has_shown() {
    const REPORTS: usize = 1000;
    let rng = &mut Rng::with_seed(1);
    let shuffled = vec![path(32).shuffled(rng)];
    let two_cases = vec![path(6), path(1)];
    for (boards, failing) in
        [(&shuffled, Errs), (&shuffled, TakesMilliseconds(300)), (&two_cases, Errs)]
    {
        let mut with_a_clue = 0;
        for _ in 0..REPORTS {
            let (report, has_shown) = tossed(boards, boards[0].size(), failing, rng);
            assert_eq!(report.remarks(LIMITS).concat().contains("random"), has_shown);
            with_a_clue += usize::from(!report.clues.is_empty());
        }
        assert!(100 * with_a_clue < REPORTS, "{with_a_clue} with {failing:?}");
    }
}

/// The size that is shown for a wrong answer on a path of 9, and the remark on chance. The script
/// gets a size and its number of earlier runs in the inquiry.
fn inquired(history: &History, script: impl Fn(usize, usize) -> Behaviour) -> (usize, Chance) {
    let mut report = report_on_a_path(9, Errs);
    history.record(&report.input, &Errs.judged(LIMITS));
    let inquiry = Inquiry { game: &agc014d::GAME, limits: LIMITS, goal: Goal::Simpler, history };
    inquiry.complete(&mut report, by_size(&mut Vec::new(), script)).unwrap();
    (report.input.boards[0].size(), report.chance.expect("a remark on chance"))
}

#[test]
fn a_shrunk_input_that_had_passed_before_the_failure_is_called_random() {
    let history = History::new(LIMITS);
    history.record(&Input::new(&agc014d::GAME, vec![path(2)]), &Passes.judged(LIMITS));
    let (size, chance) = inquired(&history, |_, _| Errs);
    assert!(size == 2 && chance.has_shown_input_passed);
}

#[test]
fn a_smaller_input_that_failed_by_chance_does_not_displace_the_original() {
    let (size, chance) =
        inquired(&History::new(LIMITS), |n, earlier_runs| match (n, earlier_runs) {
            (9, _) | (5, 0) => Errs,
            _ => Passes,
        });
    assert!(size == 9 && !chance.has_shown_input_passed);
}

#[test]
fn a_failure_that_repeated_by_chance_is_noticed() {
    let (size, chance) = inquired(&History::new(LIMITS), |_, _| Passes);
    assert!(size == 9 && chance.has_shown_input_passed);
}

#[test]
fn another_verdict_on_smaller_inputs_is_not_taken_for_chance() {
    let mut report = report_on_a_path(9, Errs);
    let history = &History::new(LIMITS);
    let inquiry = Inquiry { game: &agc014d::GAME, limits: LIMITS, goal: Goal::Simpler, history };
    let mut sizes = Vec::new();
    let judge = by_size(&mut sizes, |n, _| if n >= 5 { Errs } else { Crashes });
    inquiry.complete(&mut report, judge).unwrap();
    assert!(sizes.contains(&4), "no input crashed: {sizes:?}");
    assert_eq!((report.input.boards[0].size(), report.chance), (5, None));
}
