//! A file that a user drops into `samples` is run, or named.

use crate::common::*;
use crate::shared::samples::check_folders;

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
        (&[input, answer, ("fourth/1.in", "")], Some(r#"fourth" is no problem's folder"#)),
        (&[input, answer, ("loose.in", "")], Some(r#"loose.in" is no problem's folder"#)),
    ] {
        let samples = folder_with(files);
        let found = check_folders(
            root(),
            samples.path(),
            |_| true,
            |problem| Build::Cargo.solution(problem),
        );
        let found: Vec<_> = found.into_iter().map(|complaint| complaint.text).collect();
        match complaint {
            None => assert_eq!(found, [""; 0]),
            Some(complaint) => assert!(found.concat().contains(complaint), "{files:?}: {found:?}"),
        }
    }
}
