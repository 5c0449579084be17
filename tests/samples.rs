//! Each `NAME.in` below `samples/PROBLEM/` must make `src/bin/PROBLEM.rs` print `NAME.out`.
//! ABC398E has many right games, so there a mismatch is decided by a live game on the same tree.
//!
//! Cargo runs test files in the order of their names, and stops after one that fails. So that
//! nothing hides a failing sample, no other file's name may sort before this one's.

mod common;

use common::samples::{assert_no_complaints, check_all};
use common::solution::Solution;
use std::path::Path;

#[test]
fn every_sample_gets_its_answer() {
    assert_no_complaints(&check_all(Path::new("."), Path::new("samples"), Solution::in_src_bin));
}
