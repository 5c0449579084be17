//! A judge lets much pass. Our solutions print just the expected lines, and nothing on stderr.

use crate::common::*;
use crate::shared::largest;
use crate::shared::report::assert_each_passes;
use crate::shared::samples::{Sample, pairs_below};
use itertools::Itertools;
use std::process::Command;

#[test]
fn the_samples_match_without_a_live_game() {
    for problem in PROBLEMS {
        let folder = root().join("samples").join(problem);
        let solution = BuildKind::Cargo.solution(problem);
        assert_each_passes(problem, &pairs_below(&folder), |sample| piped(&solution, sample));
    }
}

#[test]
fn the_largest_inputs_get_exactly_their_answers() {
    for problem in ["agc014d", "cf1110g"] {
        for Sample { name, input, output } in largest::inputs(problem) {
            for build in BUILDS {
                let is_exact = build.solve(problem, &*input) == Outcome::success(output.trim_end());
                assert!(is_exact, "{problem}, {build:?}, {name}");
            }
        }
    }
}

/// The program takes the lowest move left, and the judge the highest.
#[test]
fn the_longest_game_has_exactly_the_expected_lines() {
    let pairs = (1..=100).tuple_combinations().filter(|(i, j)| j - i > 1 && (j - i) % 2 == 1);
    let moves = pairs.map(|(i, j)| format!("{i} {j}")).collect_vec();
    for build in BUILDS {
        let mut live = Live::start(Command::new(build.binary("abc398e")));
        live.send(&path(100));
        assert_eq!(live.hear(), "First");
        let mut left = moves.iter();
        while let Some(lowest) = left.next() {
            assert_eq!(live.hear(), *lowest);
            live.send(left.next_back().map_or("-1 -1", String::as_str));
        }
        assert_eq!(live.status(), Some(0));
    }
}

#[test]
fn a_judge_may_give_up_early_on_a_tree_beyond_the_constraints() {
    let mut live = Live::start(Command::new(binary("abc398e")));
    live.send(&path(2000));
    assert_eq!([live.hear(), live.hear()], ["First", "1 4"]); // 999 * 999 moves.
    live.send("-1 -1");
    assert_eq!(live.status(), Some(0));
}
