//! A failure that does not repeat, with real programs. `judging/trial/tests.rs` has the decisions.

use crate::common::*;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

const AT_RANDOM: &str = "the program may fail at random";

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

#[test]
fn with_one_job_a_program_that_is_wrong_once_is_rejected_there_and_then() {
    let clone = clone_with_one_sample();
    let call = test_in(&clone, "--jobs 1 --time-limit 100", "err-in-run 6 agc014d none");
    let report = assert_rejected(call, "wrong answer: expected");
    assert!(report.contains("actual:\n  Perhaps\n") && report.contains(AT_RANDOM), "{report}");
    assert_eq!(line_after("it failed in", &report), "1 of 7 runs");
    assert!(report.contains("on the 5 inputs that passed"), "{report}");
    assert!(report.contains("a pass there proves nothing"), "{report}");
    assert_eq!(read(&clone, "failure.in"), read(&clone, "erred-on"));
}

#[test]
fn each_game_is_a_run_and_a_failure_that_repeats_needs_no_remark() {
    let folder = tempdir().unwrap();
    let once = test_on(&path(4), "abc398e", &folder, "crash-once crashed abc398e none");
    let report = assert_rejected(once, "runtime error");
    assert_eq!(line_after("it failed in", &report), "1 of 4 runs");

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
fn inputs_run_side_by_side_and_a_failure_that_repeats_does_not_hide_one_that_did_not() {
    let clone = clone_with_one_sample();
    let program = "meet runs hog-once hogged agc014d even-size";
    let call = test_in(&clone, "--jobs 2 --time-limit 100", program);
    let report = assert_rejected(call, "wrong answer");
    assert!(report.contains(&format!("but another one did not: {AT_RANDOM}")), "{report}");
    assert!(report.contains("try --jobs 1") && !report.contains("shrunk"), "{report}");
}

#[test]
fn a_failure_is_told_and_saved_before_the_search_and_outlives_the_judge() {
    let clone = clone_with_one_sample();
    let program = "meet runs err-in-run 1 agc014d none";
    let mut call = test_in(&clone, "--jobs 2 --time-limit 800", program);
    call.stderr(fs::File::create(clone.path().join("told")).unwrap());
    let judge = Live::start(call);
    wait_until("told", || read(&clone, "told").contains("now trying up to 2,4"));
    drop(judge); // Kills it.

    let told = read(&clone, "told");
    assert!(line_after("wrong answer:", &told).ends_with(r#"found "Perhaps""#), "{told}");
    assert_eq!(line_after("saved:", &told), "failure.in and .out");
    assert_eq!(read(&clone, "failure.in"), read(&clone, "erred-on"));
}

#[test]
fn a_right_program_with_a_fixed_file_is_accepted_and_an_earlier_failure_stays() {
    let clone = clone_with_one_sample();
    let earlier = clone.path().join("failure.in");
    write_with_an_old_date(&earlier, "earlier");
    let date = earlier.metadata().unwrap().modified().unwrap();

    // It goes through the whole plan, so it gets all the time that it takes.
    let mut call = test_in(&clone, "--jobs 4 --time-limit 100", "share file agc014d none");
    let Outcome { status, stdout, stderr } = call.output().unwrap().into();
    assert_eq!(status, Some(0), "{stdout}");
    assert!(stdout.starts_with("note: a failure did not repeat when run alone"), "{stdout}");
    assert!(stdout.contains("\n  runtime error") && stdout.contains("\naccepted: 498 inputs"));
    assert!(stderr.contains("saved:") && stderr.contains("with one job"), "{stderr}");

    assert_eq!(read(&clone, "failure.in"), "earlier");
    assert_eq!(earlier.metadata().unwrap().modified().unwrap(), date);
    assert!(!clone.path().join("failure.out").exists());
    assert!(!clone.path().join("failure-stderr").exists());
}
