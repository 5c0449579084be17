//! What a piped sample cannot show: live games, and the largest inputs.

mod common;

use common::answers::compare;
use common::games::check_live;
use common::largest;
use common::report::assert_each_passes;
use common::samples::{Sample, pairs_below};
use common::solution::Solution;
use std::path::Path;

fn assert_wins_live(samples: &[Sample]) {
    let solution = Solution::built_by_cargo("abc398e");
    assert_each_passes("abc398e", samples, |sample| check_live(&solution, sample));
}

fn assert_solves_the_largest_inputs(problem: &str) {
    let solution = Solution::built_by_cargo(problem);
    assert_each_passes(problem, &largest::inputs(problem), |sample| {
        compare(problem, solution.start_on(&sample.input), &sample.output)
    });
}

#[test]
fn abc398e_wins_live_on_the_tree_of_each_sample() {
    assert_wins_live(&pairs_below(Path::new("samples/abc398e")));
}

#[test]
fn abc398e_wins_the_longest_games() {
    assert_wins_live(&largest::inputs("abc398e"));
}

#[test]
fn agc014d_solves_the_largest_inputs() {
    assert_solves_the_largest_inputs("agc014d");
}

#[test]
fn cf1110g_solves_the_largest_inputs() {
    assert_solves_the_largest_inputs("cf1110g");
}
