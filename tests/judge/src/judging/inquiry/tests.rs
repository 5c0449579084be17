//! Programs that err on a coin's toss, from the first failure to the report.

use super::*;
use crate::judging::scripted::Behaviour::{self, *};
use crate::judging::scripted::{LIMITS, report_on_a_path};
use crate::judging::trial::{Chance, Finding, Tally};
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
    let mut judge = |input: &Input, limits| {
        let fails = input.boards.iter().any(|board| board.size() >= size) && rng.bool();
        let seen = if fails { &mut failed } else { &mut passed };
        seen.insert(input.text.clone());
        Ok(if fails { failing } else { Passes }.judged(limits))
    };
    let first = failing.judged(LIMITS);
    let history = History::new(LIMITS);
    history.record(&input, &first);
    let finding = Finding::new(0, first.failure.unwrap(), judge(&input, LIMITS).unwrap(), false);
    let mut report = Report::new(input, "a test", finding, Tally::default());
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

#[test]
fn a_shrunk_input_that_had_passed_before_the_failure_is_called_random() {
    let mut report = report_on_a_path(9, Errs);
    let game = &crate::problems::agc014d::GAME;
    let history = History::new(LIMITS);
    history.record(&Input::new(game, vec![path(2)]), &Passes.judged(LIMITS));
    let inquiry = Inquiry { game, limits: LIMITS, goal: Goal::Simpler, history: &history };
    inquiry.complete(&mut report, |_, limits| Ok(Errs.judged(limits))).unwrap();
    assert_eq!(report.chance, Some(Chance::OfThisFailure));
}
