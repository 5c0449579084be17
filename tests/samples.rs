//! Each `NAME.in` below `samples/PROBLEM/` must make `src/bin/PROBLEM.rs` print `NAME.out`.
//!
//! Cargo runs test files in the order of their names, and stops after one that fails. So that
//! nothing hides a failing sample, no other file's name may sort before this one's. A test has its
//! problem's name, by which `cargo test PROBLEM` picks it.

mod common;

use common::answers::compare;
use common::games::check_live;
use common::report::assert_each_passes;
use common::samples::{other_problems, pairs_below};
use common::solution::Solution;
use std::path::Path;

fn assert_samples_pass(problem: &str) {
    let solution = Solution::built_by_cargo(problem);
    let samples = pairs_below(&Path::new("samples").join(problem));
    assert_each_passes(problem, &samples, |sample| {
        let run = solution.start_on(&sample.input);
        match compare(problem, run, &sample.output) {
            // This sample records one game. A right program may play another, or read in a way
            // that works only if each line arrives in its turn.
            Err(_) if problem == "abc398e" => check_live(&solution, sample),
            verdict => verdict,
        }
    });
}

#[test]
fn abc398e_passes_its_samples() {
    assert_samples_pass("abc398e");
}

#[test]
fn agc014d_passes_its_samples() {
    assert_samples_pass("agc014d");
}

#[test]
fn cf1110g_passes_its_samples() {
    assert_samples_pass("cf1110g");
}

#[test]
fn any_other_problem_passes_its_samples() {
    for problem in other_problems(Path::new(".")) {
        assert_samples_pass(&problem);
    }
}
