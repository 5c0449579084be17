use super::*;
use crate::judging::scripted::{Behaviour, LIMITS, by_size, report_on_a_path};
use crate::problems::agc014d::GAME;
use crate::problems::cf1110g;
use crate::tree::shapes::{path, star};
use itertools::iproduct;

/// Starts from a failure on a path of n. The script gets a size and its number of earlier runs.
/// Returns the size of each run too.
fn shrunk(n: usize, script: impl Fn(usize, usize) -> Behaviour) -> (Report, Vec<usize>) {
    let mut report = report_on_a_path(n, script(n, 0));
    let mut sizes = Vec::new();
    shrink_failure(&mut report, &GAME, LIMITS, Goal::Simpler, &mut by_size(&mut sizes, script))
        .unwrap();
    (report, sizes)
}

fn size(report: &Report) -> usize {
    total_size(&report.input.boards)
}

fn runs_of(size: usize, sizes: &[usize]) -> usize {
    sizes.iter().filter(|&&it| it == size).count()
}

#[test]
fn the_smallest_input_with_the_same_kind_of_verdict_is_kept() {
    let (report, _) = shrunk(9, |n, _| if n >= 5 { Behaviour::Errs } else { Behaviour::Crashes });
    assert_eq!(size(&report), 5);
}

#[test]
fn a_smaller_input_that_fails_in_two_ways_by_turns_does_not_displace_the_original() {
    let (report, sizes) = shrunk(9, |n, earlier_runs| match (n, earlier_runs % 2) {
        (9, _) | (5, 0) => Behaviour::Errs,
        _ => Behaviour::Crashes,
    });
    assert_eq!(runs_of(5, &sizes), 2, "{sizes:?}");
    assert_eq!(size(&report), 9);
    assert!(report.failure.verdict.to_string().starts_with("wrong answer"));
}

#[test]
fn a_second_run_must_break_the_real_limit_clearly_but_not_the_margin_of_the_search() {
    use Behaviour::{Passes, TakesMegabytes, TakesMilliseconds};
    for (first, second, shown) in [
        (TakesMegabytes(300), TakesMegabytes(260), 200),
        (TakesMegabytes(300), TakesMegabytes(270), 72),
        (TakesMilliseconds(300), TakesMilliseconds(205), 200),
        (TakesMilliseconds(300), TakesMilliseconds(220), 72),
    ] {
        // No case is small here, so there is no search under a short limit.
        let (report, sizes) = shrunk(200, |n, earlier_runs| match (n, earlier_runs) {
            (200, _) | (72, 0) => first,
            (72, _) => second,
            _ => Passes,
        });
        assert_eq!((runs_of(72, &sizes), size(&report)), (2, shown), "{second:?}");
    }
}

#[test]
fn an_input_that_only_just_breaks_a_limit_is_skipped() {
    let milliseconds = |n| if n >= 7 { 300 } else { 210 };
    let (report, _) = shrunk(9, |n, _| Behaviour::TakesMilliseconds(milliseconds(n)));
    assert_eq!(size(&report), 7);

    let megabytes = |n| if n >= 7 { 300 } else { 260 };
    let (report, _) = shrunk(9, |n, _| Behaviour::TakesMegabytes(megabytes(n)));
    assert_eq!(size(&report), 7);
    assert_eq!(report.failure.verdict.to_string(), "memory limit: over 256 MB in use");
}

/// Each run is so slow that the budget ends before any smaller input is found.
fn after_a_few_runs(board: &Board, script: impl Fn(&Board) -> Behaviour) -> Board {
    let mut report = report_on_a_path(board.size(), Behaviour::Errs);
    report.input = Input::new(&GAME, vec![board.clone()]);
    let mut judge = |input: &Input, limits| {
        let is_whole = input.boards[0].size() == board.size();
        let behaviour = if is_whole { script(&input.boards[0]) } else { Behaviour::Passes };
        let mut judgement = behaviour.judged(limits);
        judgement.usage.time = Duration::from_secs(4);
        Ok(judgement)
    };
    shrink_failure(&mut report, &GAME, LIMITS, Goal::Simpler, &mut judge).unwrap();
    report.input.boards.remove(0)
}

#[test]
fn a_large_input_is_renumbered_first_if_it_then_fails_in_the_same_way() {
    let shuffled = path(99).shuffled(&mut fastrand::Rng::with_seed(1));
    assert_eq!(after_a_few_runs(&shuffled, |_| Behaviour::Errs), path(99));
    for in_order in [Behaviour::Passes, Behaviour::Crashes] {
        let script = |board: &Board| if *board == shuffled { Behaviour::Errs } else { in_order };
        assert_eq!(after_a_few_runs(&shuffled, script), shuffled);
    }
}

#[test]
fn a_saved_failure_gives_way_only_to_fewer_vertices() {
    let saved = path(40).shuffled(&mut fastrand::Rng::with_seed(1));
    for (fails_from, shown) in [(40, saved.clone()), (39, path(39))] {
        let mut report = report_on_a_path(40, Behaviour::Errs);
        report.input = Input::new(&GAME, vec![saved.clone()]);
        let mut judge = |input: &Input, limits| {
            let fails = input.boards[0].size() >= fails_from;
            Ok(if fails { Behaviour::Errs } else { Behaviour::Passes }.judged(limits))
        };
        shrink_failure(&mut report, &GAME, LIMITS, Goal::FewerVertices, &mut judge).unwrap();
        assert_eq!(report.input.boards, [shown]);
    }
}

#[test]
fn no_run_outlasts_the_budget() {
    let mut report = report_on_a_path(4, Behaviour::Errs);
    let mut waited = Duration::ZERO;
    let mut hang = |input: &Input, limits: Limits| {
        if total_size(&input.boards) == 4 {
            return Ok(Behaviour::Errs.judged(limits));
        }
        waited += limits.time;
        Ok(Behaviour::TakesMilliseconds(u64::MAX).judged(limits))
    };
    let generous = Limits { time: Duration::from_secs(800), ..LIMITS };
    shrink_failure(&mut report, &GAME, generous, Goal::Simpler, &mut hang).unwrap();
    assert!(waited <= Duration::from_secs(10), "{waited:?}");
    assert_eq!(size(&report), 4);
    let remark = "shrinking stopped at its limit of work: a smaller input may fail too";
    assert_eq!(report.remarks(LIMITS), [remark]);
}

/// Shrinks a time limit on these cases under CF1110G's own limit. The script gives the milliseconds
/// for an input. Returns the time of all runs too.
fn after_a_time_limit(boards: Vec<Board>, script: impl Fn(&[Board]) -> u64) -> (Report, Duration) {
    let game = &cf1110g::GAME;
    let limits = Limits { time: game.time_limit, ..LIMITS };
    let mut report = report_on_a_path(2, Behaviour::TakesMilliseconds(u64::MAX));
    report.input = Input::new(game, boards);
    let mut waited = Duration::ZERO;
    let mut judge = |input: &Input, limits| {
        let judgement = Behaviour::TakesMilliseconds(script(&input.boards)).judged(limits);
        waited += judgement.usage.time;
        Ok(judgement)
    };
    shrink_failure(&mut report, game, limits, Goal::Simpler, &mut judge).unwrap();
    (report, waited)
}

#[test]
fn the_one_case_with_an_endless_loop_is_found_among_thousands() {
    let has_degree_six = |board: &Board| {
        let neighbours = board.neighbours();
        board.vertices().any(|v| neighbours[v].len() == 6)
    };
    // A compiled program, and one that starts slowly and needs a third of the limit for all cases.
    for ((start_up, cases_in_a_millisecond), place) in iproduct!([(1, 999), (120, 50)], [0, 7777]) {
        let mut boards = vec![path(10); 12_000];
        boards[place] = star(7);
        let (report, _) =
            after_a_time_limit(boards, |boards| match boards.iter().any(has_degree_six) {
                true => u64::MAX,
                false => start_up + boards.len() as u64 / cases_in_a_millisecond,
            });
        assert_eq!(report.input.boards.iter().map(Board::size).collect::<Vec<_>>(), [7]);
        assert!(!report.is_shrinking_unfinished);
    }
}

#[test]
fn a_program_that_is_slow_in_every_case_keeps_enough_cases_and_loses_little_time() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let boards = (0..12_000).map(|_| path(10).shuffled(rng)).collect();
    let (report, waited) = after_a_time_limit(boards, |all| 2 * all.len() as u64);
    assert!((1875..12_000).contains(&report.input.boards.len()) && report.is_shrinking_unfinished);
    // The budget, the second run of the smallest input, and the search under a short limit.
    assert!(waited < Duration::from_millis(10_000 + 3750 + 1500), "{waited:?}");
}
