//! Each stage and each opponent catches a program that no other does.

use crate::common::*;
use std::fs;
use std::process::Command;
use tempfile::{TempDir, tempdir};

#[test]
fn only_a_sample_catches_a_fault_on_that_very_text() {
    let folder = tempdir().unwrap();
    let command = test("agc014d", &folder, "agc014d one-sample");
    let report = assert_rejected(command, "wrong answer");
    let origin = line_after("from", &report);
    assert!(origin.starts_with("samples") && origin.ends_with("even-without-twin-leaves.in"));
}

/// Every stage, with the failure saved in `clone`.
fn test_in(clone: &TempDir, options: &str, program: &str) -> Command {
    test(&format!("agc014d {options}"), clone, program).with(|it| it.current_dir(clone))
}

#[test]
fn only_the_small_boards_catch_a_fault_on_one_tree_of_ten() {
    let clone = clone_with_one_sample();
    let report = assert_rejected(test_in(&clone, "", "agc014d one-tree"), "wrong answer");
    assert_eq!(line_after("from", &report), "the trees of 10 vertices");
}

#[test]
fn only_a_shape_catches_a_small_array_and_its_line_prints_that_input() {
    let clone = clone_with_one_sample();
    let origin = |seed| {
        let report = assert_rejected(test_in(&clone, seed, "agc014d small-array"), "runtime error");
        line_after("from", &report).to_owned()
    };
    let first = origin("");
    assert!(
        first.starts_with("cargo judge gen agc014d path 100000 --order forward --seed"),
        "{first}"
    );
    assert_ne!(first, origin("--seed 2"));

    // This program saves the first input of 100,000 vertices that it gets, and fails only that once.
    let report =
        assert_rejected(test_in(&clone, "--seed 1 --jobs 1", "keep-input seen"), "runtime error");
    assert_eq!(line_after("from", &report), first);
    let printed = Outcome::of(in_shell(&first), "").stdout;
    assert_eq!(printed, fs::read_to_string(clone.path().join("seen")).unwrap());
}

#[test]
fn each_opponent_catches_a_fault_of_its_own() {
    for (fault, habit) in [
        ("fear-lowest", "plays the lowest move"),
        ("fear-highest", "plays the highest move"),
        ("fear-others", "plays at random"),
    ] {
        let folder = tempdir().unwrap();
        let command = test_on(&path(12), "abc398e", &folder, &format!("abc398e {fault}"));
        let report = assert_rejected(command, "runtime error");
        assert!(report.contains(&format!("transcript (the judge {habit}):")), "{report}");
    }
}

#[test]
fn a_right_program_passes_every_stage_even_if_it_recurses() {
    // Elsewhere the system caps the stack far below what this program's longest path needs.
    let fault = if cfg!(target_os = "linux") { "large-frames" } else { "none" };
    let clone = clone_with_one_sample();
    let report = assert_accepted(test_in(&clone, "--time-limit 30", &format!("agc014d {fault}")));
    let inputs = line_after("accepted:", &report).trim_end_matches(" inputs");
    assert!(inputs.parse::<usize>().unwrap() > 450, "{report}");
}
