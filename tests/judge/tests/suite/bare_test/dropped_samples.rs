//! A file that a user drops into `samples` is run, or named.

use crate::common::*;
use crate::shared::games::check_live;
use crate::shared::report::assert_each_passes;
use crate::shared::samples::{other_problems, pairs_below};

#[test]
fn a_file_that_is_dropped_in_is_run_or_named() {
    let input = ("agc014d/mine.in", "2\n1 2\n");
    let answer = ("agc014d/mine.out", "\u{FEFF} Second\r\n\r\n");
    let downloaded = [("agc014d/test/deep.in", "2\n1 2\n"), ("agc014d/test/deep.out", "First\n")];
    let wrong_answer = "answer 1 is wrong\n  expected: First\n  found:    Second";
    let game = ("abc398e/mine.in", "2\n1 2\n-1 -1\n");
    for (files, complaint) in [
        (&[input, answer][..], None),
        (&[input, answer, ("agc014d/failure-stderr", ""), ("agc014d/._mine.in", "")], None),
        (&[input, (answer.0, "First\n")], Some(&*format!(r#"mine.in": {wrong_answer}"#))),
        (
            &[input, answer, downloaded[0], downloaded[1]],
            Some(&format!(r#"deep.in": {wrong_answer}"#)),
        ),
        (&[(input.0, "2\n1 1\n"), (answer.0, "")], Some("is a loop")),
        (&[(game.0, "2\n1 1\n"), ("abc398e/mine.out", "Second")], Some("is a loop")),
        (&[game, ("abc398e/mine.out", "First")], Some("program:  Second\n  expected: First")),
        (&[input], Some(r#"mine.in": not half of a pair"#)),
        (&[answer], Some(r#"mine.out": not half of a pair"#)),
        (&[input, answer, ("agc014d/mine.txt", "")], Some(r#"mine.txt": not half of a pair"#)),
        (&[input, answer, ("agc014d/input1", "")], Some(r#"input1": not half of a pair"#)),
        (&[("agc014d/.hidden", "")], Some("has no samples")),
    ] {
        let samples = folder_with(files);
        let (problem, _) = files[0].0.split_once('/').unwrap();
        let solution = BuildKind::Cargo.solution(problem);
        let check = if problem == "abc398e" { check_live } else { piped };
        let found = complaint_of(|| {
            let pairs = pairs_below(&samples.path().join(problem));
            assert_each_passes(problem, &pairs, |sample| check(&solution, sample));
        });
        match (&found, complaint) {
            (None, None) => {}
            (Some(found), Some(complaint)) if found.contains(complaint) => {}
            _ => panic!("{files:?}: {found:?}"),
        }
    }
}

#[test]
fn a_fourth_problem_takes_a_file_and_a_folder() {
    let files = [("samples/agc014d/1.in", ""), ("samples/.hidden", ""), ("src/bin/fourth.rs", "")];
    let clone_with = |sample| folder_with(&[&files[..], &[(sample, "")]].concat());
    assert_eq!(other_problems(clone_with("samples/fourth/1.in").path()), ["fourth"]);
    for stray in ["samples/fifth/1.in", "samples/loose.in"] {
        let complaint = complaint_of(|| drop(other_problems(clone_with(stray).path())));
        assert!(complaint.unwrap().contains("is no problem's folder"), "{stray}");
    }
}
