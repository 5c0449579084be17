//! Whole trials with a scripted contestant.

use super::*;
use crate::judging::input::Input;
use crate::judging::report::Report;
use crate::judging::scripted::Behaviour::{self, *};
use crate::judging::scripted::LIMITS;
use crate::problems::agc014d::GAME;
use crate::tree::shapes::path;
use itertools::{Itertools, iproduct};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

/// Of these, the inputs in `LARGE` are not tiny.
const INPUTS: usize = 100;
const LARGE: [InputId; 2] = [40, 41];

fn input_of(id: InputId) -> Input {
    Input::new(&GAME, vec![path(id + 2)])
}

/// The script gets an input, and how often that has run before.
fn tried(jobs: usize, script: impl Fn(InputId, u64) -> Behaviour + Sync) -> (Outcome, History) {
    let is_tiny = (0..INPUTS).map(|input| !LARGE.contains(&input)).collect_vec();
    let runs = [const { AtomicU64::new(0) }; INPUTS];
    let history = History::new(LIMITS);
    let judge = |input: InputId| {
        let judgement = script(input, runs[input].fetch_add(1, SeqCst)).judged(LIMITS);
        history.record(&input_of(input), &judgement);
        Ok(judgement)
    };
    let trial = Trial { is_tiny: &is_tiny, jobs, judge: &judge, history: &history };
    let outcome = trial.conduct().unwrap();
    if let Some(chance) = history.chance(&input_of(0)) {
        assert_eq!(chance.runs, runs.iter().map(|it| it.load(SeqCst)).sum::<u64>());
    }
    (outcome, history)
}

/// The input that is shown, and the remarks on it.
fn shown((outcome, history): (Outcome, History)) -> (InputId, String) {
    let finding = outcome.finding.expect("a rejection");
    let id = finding.input;
    let mut report = Report::new(input_of(id), "a test", finding);
    report.may_be_the_jobs = outcome.may_be_the_jobs;
    report.chance = history.chance(&report.input);
    (id, report.remarks(LIMITS).join("\n"))
}

fn once_on(failing: InputId, behaviour: Behaviour) -> impl Fn(InputId, u64) -> Behaviour {
    move |input, earlier| if (input, earlier) == (failing, 0) { behaviour } else { Passes }
}

#[test]
fn a_right_program_runs_once_on_each_input() {
    let (outcome, _) = tried(4, |_, earlier| if earlier == 0 { Passes } else { panic!("again") });
    assert!(outcome.finding.is_none());
    assert_eq!(outcome.passed.count, 100);
}

#[test]
fn the_slowest_input_is_the_one_with_the_worst_time() {
    let script = |input, _| match input {
        7 => TakesMilliseconds(50),
        30 => TakesMilliseconds(150),
        60 => TakesMegabytes(200),
        _ => Passes,
    };
    let (Outcome { passed: Passed { slowest, worst, .. }, .. }, _) = tried(3, script);
    assert_eq!((slowest, worst.time.as_millis()), (Some(30), 150));
}

#[test]
fn a_failure_that_repeats_is_the_same_for_any_number_of_jobs() {
    for jobs in 1..=8 {
        let (outcome, history) = tried(jobs, |input, _| if input >= 13 { Crashes } else { Passes });
        assert_eq!(outcome.passed.count, 13);
        assert_eq!(shown((outcome, history)), (13, "".into()));
    }
}

#[test]
fn one_failure_of_any_kind_on_any_input_is_a_rejection_and_is_called_random() {
    let kinds = [Errs, Crashes, TakesMilliseconds(201), TakesMegabytes(257)];
    for (kind, jobs, failing) in iproduct!(kinds, [1, 2, 8], [1, 6, 41, 99]) {
        let (input, remarks) = shown(tried(jobs, once_on(failing, kind)));
        assert!(input == failing && remarks.contains("may fail at random"), "{remarks}");
        assert_eq!(remarks.contains("test without --jobs"), jobs > 1, "{remarks}");
    }
}

#[test]
fn a_failure_that_did_not_repeat_ends_the_trial_and_comes_with_the_count_of_runs() {
    let (_, remarks) = shown(tried(1, once_on(5, Errs)));
    assert!(
        remarks.ends_with("it failed in 1 of 7 runs, over all inputs that it got"),
        "{remarks}"
    );
}

#[test]
fn a_broken_limit_counts_however_close_the_program_comes_otherwise() {
    for (usual, once) in [
        (TakesMilliseconds(199), TakesMilliseconds(201)),
        (TakesMegabytes(255), TakesMegabytes(257)),
    ] {
        for jobs in [1, 2] {
            let script = |input, earlier| if (input, earlier) == (5, 0) { once } else { usual };
            let (input, remarks) = shown(tried(jobs, script));
            assert!(input == 5 && remarks.starts_with("alone, the same input passed"), "{remarks}");
        }
    }
}

#[test]
fn a_wrong_answer_on_a_large_input_gives_way_to_one_on_a_tiny_input() {
    for ((kind, input), jobs) in iproduct!([(Errs, 70), (Crashes, 40)], [1, 2, 7, 16]) {
        let script = |input, _| if [40, 70, 80].contains(&input) { kind } else { Passes };
        assert_eq!(shown(tried(jobs, script)), (input, "".into()));
    }
}

#[test]
fn chance_ends_the_search_for_a_tiny_input_and_is_not_forgotten() {
    let outcome = tried(1, |input, earlier| match (input, earlier) {
        (40 | 70, _) | (50, 0) => Errs,
        _ => Passes,
    });
    let (input, remarks) = shown(outcome);
    assert!(
        input == 40 && remarks.contains("this input failed each time, but another"),
        "{remarks}"
    );
    assert!(
        remarks.ends_with("it failed in 3 of 52 runs, over all inputs that it got"),
        "{remarks}"
    );
}
