//! A failure that was seen counts, unless other runs are shown to have caused it.

use crate::common::*;
use std::fs;
use tempfile::tempdir;

const AT_RANDOM: &str = "did not repeat on the same input: the program may fail at random";
const FORGIVEN: &str = "note: a failure did not repeat when run alone";

/// These runs go through the whole plan, and some go on for longer.
fn to_the_end(mut command: std::process::Command) -> Outcome {
    command.output().unwrap().into()
}

#[test]
fn a_program_that_is_wrong_once_is_rejected_with_any_number_of_jobs() {
    for jobs in [1, 3] {
        let clone = clone_with_one_sample();
        let options = format!("--jobs {jobs} --time-limit 100");
        let Outcome { status, stdout, .. } =
            to_the_end(test_in(&clone, &options, "err-in-run 30 agc014d none"));
        assert!(status == Some(1) && stdout.starts_with("wrong answer: expected"), "{stdout}");
        assert!(stdout.contains("actual:\n  Perhaps\n") && stdout.contains(AT_RANDOM), "{stdout}");
        assert_eq!(stdout.contains("--jobs 1 settles it"), jobs > 1, "{stdout}");
        let read = |name| fs::read_to_string(clone.path().join(name)).unwrap();
        assert_eq!(read("failure.in"), read("erred-on"));
    }
}

#[test]
fn a_single_crash_counts_and_a_repeated_one_needs_no_remark() {
    let folder = tempdir().unwrap();
    let once = test_on(&path(4), "agc014d", &folder, "crash-once crashed agc014d none");
    assert!(assert_rejected(once, "runtime error").contains(AT_RANDOM));
    let always = test_on(&path(4), "agc014d", &folder, "unruly panic");
    assert!(!assert_rejected(always, "runtime error").contains("at random"));
}

#[test]
fn a_shrunk_input_that_failed_by_chance_is_named_as_such() {
    // The first two runs are truly wrong, and the third is the first on a smaller tree.
    let folder = tempdir().unwrap();
    let program = "err-in-run 3 agc014d wrong-from-9";
    let report = assert_rejected(test_on(&path(9), "agc014d", &folder, program), "wrong answer");
    assert!(report.contains("shrunk from 9") && report.contains(AT_RANDOM), "{report}");
}

#[test]
fn inputs_run_side_by_side_and_a_failure_that_repeats_is_the_one_to_show() {
    let clone = clone_with_one_sample();
    let program = "meet runs crash-once crashed agc014d even-size";
    let command = test_in(&clone, "--jobs 2 --time-limit 100", program);
    assert!(!assert_rejected(command, "wrong answer").contains("at random"));
}

#[test]
fn a_right_program_with_a_fixed_file_is_accepted_with_one_job() {
    let clone = clone_with_one_sample();
    let Outcome { status, stdout, .. } =
        to_the_end(test_in(&clone, "--jobs 4 --time-limit 100", "share file agc014d none"));
    assert!(status == Some(0) && stdout.starts_with(FORGIVEN), "{stdout}");
    assert!(stdout.contains("\n  runtime error") && stdout.contains("\naccepted: 498 inputs"));
    // Ten are evidence enough, and the last round of four jobs may add a few.
    let is_crash = |file: &&std::path::PathBuf| file.to_string_lossy().contains("crash-");
    let crashes = files_in(clone.path()).iter().filter(is_crash).count();
    assert!((10..20).contains(&crashes), "{crashes}");
}

#[test]
fn a_limit_is_confirmed_alone_but_hides_no_wrong_answer_beside_it() {
    let run = |program| {
        to_the_end(test_in(&clone_with_one_sample(), "--jobs 2 --time-limit 100", program))
    };
    let Outcome { status, stdout, .. } = run("hog-once hogged agc014d none");
    assert!(status == Some(0) && stdout.starts_with(FORGIVEN), "{stdout}");
    assert!(stdout.contains("\n  memory limit") && stdout.contains("\naccepted: 498 inputs"));

    let Outcome { status, stdout, .. } = run("meet runs hog-once hogged err-in-run 1 agc014d none");
    assert!(status == Some(1) && stdout.contains("Perhaps"), "{stdout}");
}
