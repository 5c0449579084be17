use super::*;
use crate::judging::scripted::Behaviour::{self, *};
use crate::judging::scripted::LIMITS;
use crate::problems::cf1110g::GAME;
use crate::tree::order::Order;
use crate::tree::shapes::path;

const TOO_SLOW: Behaviour = TakesMilliseconds(900);

/// The input fails as `failing` says, and the script decides its variants.
fn clues(
    boards: Vec<Board>,
    failing: impl Fn() -> Judgement,
    script: impl Fn(&[Board]) -> Behaviour,
) -> Vec<Clue> {
    let input = Input::new(&GAME, boards);
    let mut judge = |other: &Input, limits| match other.boards == input.boards {
        true => Ok(failing()),
        false => Ok(script(&other.boards).judged(limits)),
    };
    find(&GAME, &input, &failing().failure.unwrap().verdict, LIMITS, &mut judge).unwrap()
}

/// A run on two draws.
fn printing(output: &str) -> Judgement {
    let mut judgement = Errs.judged(LIMITS);
    judgement.failure.as_mut().unwrap().verdict = Verdict::of_output(&["Draw"; 2], output).unwrap();
    judgement
}

fn paths(sizes: &[usize]) -> Vec<Board> {
    sizes.iter().copied().map(path).collect()
}

fn fails_on_five(boards: &[Board]) -> Behaviour {
    if boards[0].size() == 5 { Errs } else { Passes }
}

#[test]
fn a_case_is_said_to_pass_alone_only_if_it_has() {
    let of = |sizes: &[usize]| clues(paths(sizes), || printing("Draw White"), fails_on_five);
    assert_eq!(of(&[5, 4]), [Clue::CasePassesAlone(1)]);
    assert_eq!(of(&[4, 5]), []);
}

#[test]
fn an_early_end_is_not_blamed_on_an_earlier_case() {
    assert_eq!(clues(paths(&[3, 4]), || printing("Draw"), |_| Passes), []);
}

#[test]
fn no_case_is_singled_out_if_the_wrong_answer_moves() {
    let runs = std::cell::Cell::new(0);
    let moving = || printing(if runs.replace(runs.get() + 1) < 2 { "Draw White" } else { "White" });
    assert_eq!(clues(paths(&[3, 4]), moving, |_| Passes), []);
}

#[test]
fn if_the_verdict_names_no_case_each_of_a_few_must_pass() {
    let of = |sizes: &[usize], behaviour: Behaviour| {
        clues(paths(sizes), || behaviour.judged(LIMITS), fails_on_five)
    };
    assert_eq!(of(&[3, 4], Crashes), [Clue::EachCasePassesAlone]);
    assert_eq!(of(&[3, 4], TOO_SLOW), [Clue::EachCasePassesAlone]);
    assert_eq!(of(&[3, 4, 5], Crashes), []);
    assert_eq!(of(&[4], Crashes), []);
    assert_eq!(of(&[1; 6], Crashes), []);
    assert_eq!(of(&[99, 99], TOO_SLOW), []);
}

#[test]
fn small_cases_are_blamed_for_a_time_limit_only_if_the_large_one_passes() {
    let of = |behaviour: Behaviour, alone| {
        let boards = [paths(&[999]), paths(&[1; 50])].concat();
        clues(boards, || behaviour.judged(LIMITS), |_| alone)
    };
    assert_eq!(of(TOO_SLOW, Passes), [Clue::PassesWithoutSmallCases]);
    assert_eq!(of(TOO_SLOW, TOO_SLOW), []);
    assert_eq!(of(Crashes, Passes), []);
}

#[test]
fn labels_are_said_to_matter_only_if_a_large_input_passes_without_them() {
    let of = |n, order: Order, renumbered| {
        let board = order.arrange(path(n), &mut fastrand::Rng::with_seed(1));
        clues(vec![board], || Errs.judged(LIMITS), |_| renumbered)
    };
    assert_eq!(of(99, Order::Zigzag, Passes), [Clue::PassesRenumbered]);
    assert_eq!(of(99, Order::Zigzag, Errs), []);
    assert_eq!(of(99, Order::Forward, Passes), []);
    assert_eq!(of(9, Order::Zigzag, Passes), []);
}

#[test]
fn a_program_that_is_evenly_slow_gets_no_clue_from_passing_a_part_of_the_input() {
    for boards in [[paths(&[250]), paths(&[5; 50])].concat(), paths(&[9, 9, 9])] {
        // The whole takes 1.3 times the limit.
        let size = total_size(&boards);
        let evenly = |part: &[Board]| TakesMilliseconds((260 * total_size(part) / size) as u64);
        assert_eq!(clues(boards, || TOO_SLOW.judged(LIMITS), evenly), []);
    }
}

#[test]
fn the_runs_end_with_the_budget_and_a_clue_needs_six_of_them() {
    let limits = Limits { time: Duration::from_secs(3), ..LIMITS };
    let input = Input::new(&GAME, paths(&[99, 99]));
    let verdict = printing("Draw White").failure.unwrap().verdict;
    for (milliseconds, runs, has_a_clue) in [(1500, 6, true), (2000, 5, false), (2900, 4, false)] {
        let mut started = 0;
        let mut judge = |other: &Input, _| {
            started += 1;
            let is_whole = other.boards == input.boards;
            let mut judgement =
                if is_whole { printing("Draw White") } else { Passes.judged(limits) };
            judgement.usage.time = Duration::from_millis(milliseconds);
            Ok(judgement)
        };
        let clues = find(&GAME, &input, &verdict, limits, &mut judge).unwrap();
        assert_eq!((started, !clues.is_empty()), (runs, has_a_clue), "{milliseconds} ms");
    }
}
