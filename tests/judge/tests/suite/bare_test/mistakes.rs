//! The checks of a bare `cargo test` fail each mistake on the sample that its page names.

use crate::common::mistakes::MISTAKES;
use crate::common::*;
use crate::shared::samples::{check_folder, check_pair, live, piped};
use crate::shared::solution::Solution;
use std::time::Duration;

#[test]
fn each_mistake_fails_its_sample_and_no_right_program_does() {
    for (program, sample, _) in MISTAKES.into_iter().filter(|(_, sample, _)| !sample.is_empty()) {
        let (problem, _) = program.split_once(' ').unwrap();
        let input = root().join(format!("samples/{problem}/{sample}.in"));
        assert!(check_pair(&input, &wrong(problem, program), piped).is_err(), "{program}");
        check_pair(&input, &wrong(problem, &format!("{problem} none")), piped).unwrap();
    }
}

#[test]
fn only_the_first_hang_is_waited_for_and_its_usual_cause_is_named() {
    let complaint = |program, seconds| {
        let patience = Duration::from_secs(seconds);
        let solution = Solution { patience, ..wrong("abc398e", program) };
        let mut complaints = check_folder(&root().join("samples/abc398e"), &solution, live);
        assert_eq!(complaints.len(), 1, "{complaints:?}");
        complaints.remove(0).text
    };
    let silent = complaint("abc398e no-flush", 1);
    assert!(silent.contains("no exit for 1s") && silent.contains("not flushed"), "{silent}");
    // This one has to answer in time, on a busy machine too.
    let lingering = complaint("abc398e no-exit", 4);
    assert!(lingering.contains("no exit for 4s") && lingering.contains("must exit"), "{lingering}");
}

#[test]
fn output_is_read_as_a_checker_reads_it() {
    for (problem, program, complaint) in [
        ("cf1110g", "unruly print \r\n\t Draw \r\n", None),
        ("cf1110g", "unruly print \u{FEFF}Draw", None),
        ("agc014d", "unruly print \u{FEFF}Draw", Some(r"found:    \u{feff}Draw")),
        ("cf1110g", "unruly print Draw\u{3000}", Some(r"found:    Draw\u{3000}")),
        ("cf1110g", "unruly print Draw done", Some("answer 2 is wrong")),
        ("cf1110g", "unruly silent", Some("found:    (nothing)")),
        ("cf1110g", "unruly flood", Some("found:    xxx")),
        ("cf1110g", "unruly escape-codes", Some(r"found:    \u{1b}[2JFirst")),
        ("cf1110g", "unruly panic", Some("stderr:   the message")),
        ("cf1110g", "unruly panic-after-debug-output", Some("stderr:   the message")),
    ] {
        let found = wrong(problem, program).check_output("", "Draw").err().map(|fault| fault.text);
        match (&found, complaint) {
            (None, None) => {}
            (Some(text), Some(complaint)) if text.contains(complaint) && text.len() < 500 => {}
            _ => panic!("{program:?}: {found:?}"),
        }
    }
    let last_word = live(&wrong("abc398e", "abc398e last-word"), &path(2), "Second").unwrap_err();
    assert!(last_word.text.contains("program:  bye\n  expected: an exit"), "{last_word:?}");
}
