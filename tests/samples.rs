//! Each `NAME.in` below `samples/PROBLEM/` must make `src/bin/PROBLEM.rs` print `NAME.out`.
//! ABC398E has many right games, so there a mismatch is decided by a live game on the same tree.
//!
//! If cargo may have missed a file in `src/bin` that came with an old date, the test gives that
//! file today's date and builds it again.
//!
//! Cargo runs test files in the order of their names, and stops after one that fails. So that
//! nothing hides a failing sample, no other file's name may sort before this one's. A test has its
//! problem's name, by which `cargo test PROBLEM` picks it.

mod common;

use common::samples::{assert_no_complaints, check_folders};
use common::solution::{PROBLEMS, Solution};
use std::path::Path;

#[test]
fn abc398e_passes_its_samples() {
    assert_samples_pass(|folder| folder == "abc398e");
}

#[test]
fn agc014d_passes_its_samples() {
    assert_samples_pass(|folder| folder == "agc014d");
}

#[test]
fn cf1110g_passes_its_samples() {
    assert_samples_pass(|folder| folder == "cf1110g");
}

#[test]
fn any_other_problem_passes_its_samples() {
    assert_samples_pass(|folder| !PROBLEMS.contains(&folder));
}

fn assert_samples_pass(is_wanted: fn(&str) -> bool) {
    let samples = Path::new("samples");
    assert_no_complaints(&check_folders(Path::new("."), samples, is_wanted, Solution::in_src_bin));
}
