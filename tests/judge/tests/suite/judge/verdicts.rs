//! `cargo judge test` gives each program in examples/wrong the verdict that it deserves.

use crate::common::mistakes::MISTAKES;
use crate::common::*;
use std::collections::HashSet;
use std::fs;
use tempfile::tempdir;
use tree_judge::problems::cf1110g;
use tree_judge::tree::board::total_size;

#[test]
fn each_mistake_is_caught_and_its_shrunk_input_still_fails() {
    let mut problems_so_far = HashSet::new();
    for (program, sample, verdict) in MISTAKES {
        let folder = tempdir().unwrap();
        let (problem, _) = program.split_once(' ').unwrap();
        let arguments = match sample {
            "" => problem.into(),
            _ => format!("{problem} --input samples/{problem}/{sample}.in"),
        };
        let report = assert_rejected(test(&arguments, &folder, program), verdict);

        // The saved pair is a sample that the program fails, and that our solution passes.
        let input = folder.path().join("failure.in");
        assert!(fails_the_sample(&wrong(problem, program), &input), "{report}");
        let answers = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(solve(problem, fs::read(input).unwrap()), Outcome::success(answers.trim_end()));

        // The report's commands do not depend on the mistake.
        if problems_so_far.insert(problem) {
            assert_rejected(in_shell(line_after("repeat:", &report)), verdict);
            let explained = Outcome::of(in_shell(line_after("explain:", &report)), "").stdout;
            assert!(explained.starts_with(answers.lines().next().unwrap()), "{explained}");
        }
    }
}

#[test]
fn generated_failures_shrink_to_a_few_vertices() {
    for (shape, fault, cases, most_vertices) in [
        ("two-forks 20001", "no-parity", 1, 7),
        ("white-ends 20001", "ignore-white", 1, 3),
        ("after-larger 20000", "stale-colours", 2, 10),
    ] {
        let folder = tempdir().unwrap();
        let input = Outcome::of(judge(&format!("gen cf1110g {shape} --seed 1")), "").stdout;
        let command = test_on(&input, "cf1110g", &folder, &format!("cf1110g {fault}"));
        assert_rejected(command, "wrong answer");
        let small = fs::read(folder.path().join("failure.in")).unwrap();
        let boards = parse(&cf1110g::GAME, small).unwrap();
        assert!(boards.len() == cases && total_size(&boards) <= most_vertices, "{boards:?}");
    }
}

#[test]
fn shrinking_keeps_the_order_that_a_failure_depends_on() {
    let folder = tempdir().unwrap();
    let backward = Outcome::of(judge("gen agc014d path 2000 --order backward --seed 1"), "").stdout;
    assert_rejected(
        test_on(&backward, "agc014d", &folder, "agc014d short-chains"),
        "runtime error",
    );
    let shrunk = fs::read_to_string(folder.path().join("failure.in")).unwrap();
    assert_eq!(shrunk, lines("7/6 7/5 6/4 5/3 4/2 3/1 2"));
}

#[test]
fn right_programs_are_accepted() {
    let folder = tempdir().unwrap();
    for (problem, sample) in [
        ("agc014d", "sample-3"),
        ("cf1110g", "colours-of-an-earlier-case"),
        ("abc398e", "own-first-move"),
    ] {
        let arguments = format!("{problem} --input samples/{problem}/{sample}.in --time-limit 30");
        assert_accepted(test(&arguments, &folder, &format!("{problem} none")));
        assert_accepted(judge(&format!("test {arguments} --")).with(|it| it.arg(binary(problem))));
    }
}

/// With that variable, Python flushes by itself, as it does on no online judge.
#[cfg(unix)]
#[test]
fn a_program_does_not_inherit_pythonunbuffered() {
    let mut call = judge("test cf1110g --input samples/cf1110g/one-vertex.in --time-limit 30 --");
    call.args(["sh", "-c", "echo $ANSWER $PYTHONUNBUFFERED"]);
    assert_accepted(call.with(|it| it.env("ANSWER", "Draw").env("PYTHONUNBUFFERED", "1")));
}

#[test]
fn the_sanitizer_ignores_leaks_unless_the_user_says_otherwise() {
    let folder = tempdir().unwrap();
    let call = test_on("1 1 N", "cf1110g", &folder, "print-variable ASAN_OPTIONS unruly silent");
    let report =
        assert_rejected(call.with(|it| it.env("ASAN_OPTIONS", "theirs=1")), "wrong answer");
    assert!(report.contains("  detect_leaks=0:quarantine_size_mb=16:theirs=1\n"), "{report}");
}

#[test]
fn only_codeforces_skips_a_byte_order_mark() {
    let folder = tempdir().unwrap();
    assert_accepted(test_on("1 1 N", "CF1110G", &folder, "unruly print \u{FEFF}Draw"));
    let command = test_on(&path(2), "AGC014D", &folder, "unruly print \u{FEFF}Second");
    assert_rejected(command, r#"wrong answer: expected Second, found "\u{feff}Second""#);
}

#[test]
fn only_atcoder_sets_its_variable() {
    for (problem, input, found) in
        [("agc014d", "2 1 2", "1"), ("abc398e", "2 1 2", "1"), ("cf1110g", "1 1 N", "unset")]
    {
        let folder = tempdir().unwrap();
        let call = test_on(input, problem, &folder, "print-variable ATCODER unruly silent");
        let call = call.with(|it| it.env("ATCODER", "from the user's shell"));
        assert_rejected(call, &format!("wrong answer: *found {found:?}"));
    }
}

#[test]
fn output_that_is_no_answer_is_rejected_and_shown_safely() {
    let batch = "cf1110g --input samples/cf1110g/one-vertex.in --time-limit 30";
    let live = "abc398e --input samples/abc398e/no-move.in --time-limit 30";
    for (arguments, program, verdict) in [
        (batch, "unruly flood", "wrong answer: over 16 MB of output"),
        (batch, "unruly blanks-after Draw 16", "wrong answer: over 16 MB of output"),
        (batch, "unruly silent", "wrong answer: expected Draw, found nothing"),
        (batch, "unruly print Draw done", "wrong answer: \"done\" after the last answer"),
        (batch, "unruly print Draw\u{3000}", r#"wrong answer: *found "Draw\u{3000}""#),
        (batch, "unruly print \u{C}Draw", r#"wrong answer: *found "\u{c}Draw""#),
        (live, "unruly print Second\u{A0}", r#"malformed output: *found "Second\u{a0}""#),
        (batch, "unruly escape-codes", "wrong answer: *found \"\\u{1b}[2JFirst\""),
        (live, "unruly flood", "wrong answer: malformed output: a line of over 1000 bytes"),
        (live, "unruly silent", "wrong answer: the output ended before the game did"),
        (live, "unruly no-newline", "wrong answer: no newline after \"Second\""),
        (live, "abc398e last-word", "wrong answer: malformed output: \"bye\" after the game"),
    ] {
        let folder = tempdir().unwrap();
        let report = assert_rejected(test(arguments, &folder, program), verdict);
        assert!(report.len() < 2000 && !report.contains('\u{1b}'), "{report}");
    }
}
