//! What a piped sample cannot show: live games, and the largest inputs.

mod common;

use common::solution::Solution;
use common::{largest, samples};
use std::path::Path;

#[test]
fn abc398e_wins_live_on_the_tree_of_each_sample() {
    let solution = Solution::in_src_bin("abc398e");
    let complaints = samples::check_folder(Path::new("samples/abc398e"), &solution, samples::live);
    samples::assert_no_complaints(&complaints);
}

#[test]
fn abc398e_wins_the_longest_games() {
    largest::assert_passed_by(&Solution::in_src_bin("abc398e"));
}

#[test]
fn agc014d_solves_the_largest_inputs() {
    largest::assert_passed_by(&Solution::in_src_bin("agc014d"));
}

#[test]
fn cf1110g_solves_the_largest_inputs() {
    largest::assert_passed_by(&Solution::in_src_bin("cf1110g"));
}
