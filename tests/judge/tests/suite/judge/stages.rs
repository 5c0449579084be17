//! Each stage and each opponent catches a program that no other does.

use crate::common::*;
use include_dir::Dir;
use std::fs;
use tempfile::tempdir;
use tree_judge::judging::plan::PlannedInput;

#[test]
fn only_a_sample_catches_a_fault_on_that_very_text() {
    let folder = tempdir().unwrap();
    let command = test("agc014d", &folder, "agc014d one-sample");
    let report = assert_rejected(command, "wrong answer");
    let origin = line_after("from", &report);
    assert!(origin.starts_with("samples") && origin.ends_with("even-without-twin-leaves.in"));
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
    let origin = |options| {
        let report = assert_rejected(test_in(&clone, options, "keep-input seen"), "runtime error");
        assert!(report.contains("\nshrunk from 100000 vertices to 100\n"), "{report}");
        line_after("from", &report).to_owned()
    };
    let first = origin("");
    assert!(first.starts_with("cargo judge gen agc014d path 100000 --order forward --seed "));
    let printed = Outcome::of(in_shell(&first), "").stdout;
    assert_eq!(printed, fs::read_to_string(clone.path().join("seen")).unwrap());
    assert_ne!(first, origin("--seed 2"));
}

#[test]
fn a_mistake_of_logic_is_shown_on_a_tiny_tree() {
    // One of the largest inputs fails before the first tree of 9 vertices has its turn.
    let clone = clone_with_one_sample();
    let call = test_in(&clone, "--jobs 7", "agc014d wrong-from-9");
    let report = assert_rejected(call, "wrong answer");
    assert_eq!(line_after("from", &report), "the trees of 9 vertices");
}

#[test]
fn many_copies_of_a_tiny_board_are_no_tiny_input() {
    static NO_SAMPLES: Dir = Dir::new("", &[]);
    let plan = PlannedInput::all(game("cf1110g"), &NO_SAMPLES, 1).unwrap();
    let is_tiny = |title| plan.iter().find(|planned| planned.title == title).unwrap().is_tiny();
    assert!(is_tiny("path 11") && !is_tiny("path 99"));
    assert!(!is_tiny("path 4 forward --copies 50000"));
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
