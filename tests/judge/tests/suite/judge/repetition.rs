//! A failure that does not repeat, with real programs. `judging/trial/tests.rs` has the decisions.

use crate::common::*;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

const AT_RANDOM: &str = "the program may fail at random";

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

fn count_in(report: &str) -> &str {
    line_after("it failed in", report).strip_suffix(", over all inputs that it got").unwrap()
}

#[test]
fn a_program_that_is_wrong_once_is_rejected_there_and_then() {
    let clone = clone_with_one_sample();
    let call = test_in(&clone, "--time-limit 100", "err-in-run 6 agc014d none");
    let report = assert_rejected(call, "wrong answer: expected");
    assert!(report.contains("actual:\n  Perhaps\n") && report.contains(AT_RANDOM), "{report}");
    assert_eq!(count_in(&report), "1 of 7 runs");
    assert!(report.contains("on the 5 inputs that passed"), "{report}");
    assert!(report.contains("a pass there proves nothing"), "{report}");
    assert_eq!(read(&clone, "failure.in"), read(&clone, "erred-on"));
}

#[test]
fn each_game_is_a_run_and_a_failure_that_repeats_needs_no_remark() {
    // A path of four has one move, and so one game.
    for (n, count) in [(5, "1 of 4 runs"), (4, "1 of 2 runs")] {
        let folder = tempdir().unwrap();
        let once = test_on(&path(n), "abc398e", &folder, "crash-once crashed abc398e none");
        let report = assert_rejected(once, "runtime error");
        assert_eq!(count_in(&report), count);
    }

    let folder = tempdir().unwrap();
    let always = test_on(&path(4), "agc014d", &folder, "unruly panic");
    let report = assert_rejected(always, "runtime error");
    assert!(!report.contains("at random") && !report.contains("proves nothing"), "{report}");
}

#[test]
fn a_shrunk_input_that_failed_by_chance_is_not_saved() {
    // The first two runs are truly wrong, and the third is the first on a smaller tree.
    let folder = tempdir().unwrap();
    let program = "err-in-run 3 agc014d wrong-from-9";
    let report = assert_rejected(test_on(&path(9), "agc014d", &folder, program), "wrong answer");
    assert!(!report.contains("shrunk") && report.contains(AT_RANDOM), "{report}");
    assert_eq!(read(&folder, "failure.in"), path(9));
}

#[test]
fn a_heavy_program_that_once_hangs_or_hogs_is_rejected() {
    for (seconds, program, verdict) in [
        (1, "hang-once hung sleep 300 agc014d none", "time limit"),
        (100, "hog-once hogged hold 130 agc014d none", "memory limit"),
    ] {
        let clone = clone_with_one_sample();
        let call = test_in(&clone, &format!("--time-limit {seconds}"), program);
        let report = assert_rejected(call, verdict);
        assert!(report.contains(AT_RANDOM) && !report.contains("--jobs"), "{report}");
        assert_eq!(count_in(&report), "1 of 2 runs");
    }
}

#[test]
fn inputs_run_side_by_side_on_request_and_nothing_is_forgiven() {
    let clone = clone_with_one_sample();
    let program = "meet runs hog-once hogged hold 130 agc014d none";
    let report = assert_rejected(test_in(&clone, "--jobs 2 --time-limit 100", program), "memory");
    assert!(report.contains(AT_RANDOM) && report.contains("test without --jobs"), "{report}");
}

#[test]
fn a_right_program_with_a_fixed_file_is_accepted_without_a_note() {
    let clone = clone_with_one_sample();
    // It goes through the whole plan, so it gets all the time that it takes.
    let mut call = test_in(&clone, "--time-limit 100", "share file agc014d none");
    fs::write(clone.path().join("file"), "").unwrap();
    let Outcome { status, stdout, stderr } = call.output().unwrap().into();
    assert!(status == Some(0) && stdout.starts_with("accepted: 665 inputs"), "{stdout}");
    assert_eq!(stderr, "");
}
