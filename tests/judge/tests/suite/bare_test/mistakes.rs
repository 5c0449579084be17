//! The checks of a bare `cargo test` fail each mistake on the sample that its page names.

use crate::common::mistakes::MISTAKES;
use crate::common::*;
use crate::shared::games::check_live;
use crate::shared::report::assert_each_passes;
use crate::shared::samples::{Sample, pairs_below};
use crate::shared::solution::Solution;
use std::time::Duration;

#[test]
fn each_mistake_fails_its_sample_and_no_right_program_does() {
    for (program, sample, _) in MISTAKES.into_iter().filter(|(_, sample, _)| !sample.is_empty()) {
        let (problem, _) = program.split_once(' ').unwrap();
        let input = root().join(format!("samples/{problem}/{sample}.in"));
        assert!(fails_the_sample(&wrong(problem, program), &input), "{program}");
        assert!(!fails_the_sample(&wrong(problem, &format!("{problem} none")), &input), "{sample}");
    }
}

#[test]
fn only_the_first_hang_is_waited_for_and_its_usual_cause_is_named() {
    let complaint = |program, seconds| {
        let patience = Duration::from_secs(seconds);
        let solution = Solution { patience, ..wrong("abc398e", program) };
        let samples = pairs_below(&root().join("samples/abc398e"));
        let test = || assert_each_passes("abc398e", &samples, |it| check_live(&solution, it));
        let complaint = complaint_of(test).unwrap();
        assert_eq!(complaint.matches("in a live game").count(), 1, "{complaint}");
        complaint
    };
    let silent = complaint("abc398e no-flush", 1);
    assert!(silent.contains("no exit for 1s") && silent.contains("not flushed"), "{silent}");
    // These have to answer in time, on a busy machine too.
    let waiting = complaint("abc398e no-first-move", 4);
    assert!(
        waiting.contains("the program's move: it was not printed, or not flushed"),
        "{waiting}"
    );
    let lingering = complaint("abc398e no-exit", 4);
    assert!(lingering.contains("no exit for 4s") && lingering.contains("must exit"), "{lingering}");
}

#[test]
fn output_is_read_as_a_checker_reads_it() {
    let sample = |input, output: &str| Sample { name: String::new(), input, output: output.into() };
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
        let found = piped(&wrong(problem, program), &sample(String::new(), "Draw"));
        let found = found.err().map(|fault| fault.text);
        match (&found, complaint) {
            (None, None) => {}
            (Some(text), Some(complaint)) if text.contains(complaint) && text.len() < 500 => {}
            _ => panic!("{program:?}: {found:?}"),
        }
    }
    let talker = wrong("abc398e", "abc398e last-word");
    let last_word = check_live(&talker, &sample(path(2), "Second")).unwrap_err();
    assert!(last_word.text.contains("program:  bye\n  expected: an exit"), "{last_word:?}");
}
