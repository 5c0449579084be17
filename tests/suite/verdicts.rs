//! `cargo judge test` gives each program in tests/wrong the verdict that it deserves.

use crate::common::{Outcome, WRONG, binary, judge, solve};
use crate::games::board::total_size;
use crate::games::{GAMES, cf1110g};
use assert_cmd::Command;
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// `cargo judge test ARGUMENTS --save FOLDER -- wrong PROGRAM`.
fn test(arguments: &str, folder: &Path, program: &str) -> Command {
    let mut command = judge(&format!("test {arguments}"));
    command.arg("--save").arg(folder).arg("--").arg(&*WRONG).args(program.split(' '));
    command
}

#[track_caller]
fn assert_rejected(command: &mut Command, first_line: &str) -> String {
    let Outcome { status, stdout, stderr } = Outcome::of(command, "");
    let line = stdout.lines().next().unwrap_or_default();
    let matches = first_line.split('*').all(|part| line.contains(part));
    assert!(status == Some(1) && matches, "{command:?}, not {first_line}:\n{stdout}{stderr}");
    stdout
}

/// Program, the sample that exposes it, and the verdict. The problems' pages list the same.
const MISTAKES: [(&str, &str, &str); 26] = [
    ("agc014d even-size", "even-but-no-matching", "wrong answer: expected First"),
    ("agc014d equal-sides", "equal-sides", "wrong answer: expected First"),
    ("agc014d twin-leaves", "even-without-twin-leaves", "wrong answer: expected First"),
    ("agc014d input-order", "middle-edge-first", "wrong answer: expected Second"),
    ("agc014d ignore-root", "odd-path", "wrong answer: expected First"),
    ("agc014d claim-twice", "parent-matched-twice", "wrong answer: expected First"),
    ("agc014d label-order", "parent-above-child", "wrong answer: expected Second"),
    ("cf1110g small-is-draw", "three-vertices", "wrong answer: expected White"),
    ("cf1110g no-parity", "forks-at-both-ends", "wrong answer: expected White"),
    ("cf1110g any-two-forks", "forks-at-both-ends", "wrong answer: expected Draw"),
    ("cf1110g parity-without-gadgets", "fork-and-white-end", "wrong answer: expected"),
    ("cf1110g ignore-white", "white-ends", "wrong answer: expected White"),
    ("cf1110g no-long-arms", "fork-with-two-long-arms", "wrong answer: expected White"),
    ("cf1110g no-degree-four", "degree-four", "wrong answer: expected White"),
    ("cf1110g stale-colours", "colours-of-an-earlier-case", "wrong answer: expected Draw"),
    ("abc398e keep-tree-edges", "no-move", "wrong answer: First is the losing side"),
    ("abc398e all-missing-edges", "same-side-pair", "wrong answer: First is the losing side"),
    ("abc398e equal-sides", "unequal-sides", "wrong answer: First is the losing side"),
    ("abc398e distance-three", "distance-five", "wrong answer: First is the losing side"),
    ("abc398e forget-judges-move", "judges-move", "wrong answer: *repeated edge*by the judge"),
    ("abc398e forget-first-move", "own-first-move", "wrong answer: *repeated edge*by the program"),
    ("abc398e larger-first", "judges-move", "wrong answer: *does not have i < j"),
    ("abc398e odd-cycle", "sample-1", "wrong answer: the move 1 3 closes the odd cycle 1-2-3-1"),
    ("abc398e chatter", "sample-1", "wrong answer: malformed output: *found \"I play 1 4\""),
    ("abc398e crash-without-moves", "no-move", "runtime error: crashed with*101"),
    ("agc014d small-array", "", "runtime error: crashed with*101"),
];

#[test]
fn each_mistake_is_caught_and_its_shrunk_input_still_fails() {
    for (program, sample, verdict) in MISTAKES {
        let folder = tempdir().unwrap();
        let game = GAMES.into_iter().find(|game| program.starts_with(game.name)).unwrap();
        let input = format!("--input samples/{}/{sample}.in", game.name);
        let arguments = format!("{} {}", game.name, if sample.is_empty() { "" } else { &input });
        let report = assert_rejected(&mut test(&arguments, folder.path(), program), verdict);

        let repeat = report.lines().find_map(|line| line.strip_prefix("repeat:  cargo judge"));
        assert_rejected(judge("").args(shell_words::split(repeat.unwrap()).unwrap()), verdict);
        let explain = format!("explain: cargo judge explain {} < ", game.name);
        assert!(report.contains(&explain) && report.contains("failure.in"), "{report}");
        // The saved pair is a sample that our solution passes.
        let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let expected = Outcome::success(saved("failure.out").trim_end());
        assert_eq!(solve(game.name, saved("failure.in")), expected, "{program}");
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
        let input = Outcome::of(&mut judge(&format!("gen cf1110g {shape} --seed 1")), "").stdout;
        fs::write(folder.path().join("large.in"), input).unwrap();
        let mut command =
            test("cf1110g --input large.in", folder.path(), &format!("cf1110g {fault}"));
        assert_rejected(command.current_dir(&folder), "wrong answer");
        let small = fs::read(folder.path().join("failure.in")).unwrap();
        let boards = cf1110g::GAME.parse(&small).unwrap();
        assert!(boards.len() == cases && total_size(&boards) <= most_vertices, "{boards:?}");
    }
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let folder = tempdir().unwrap();
    let origin = |seed| {
        let mut command = test(&format!("agc014d {seed}"), folder.path(), "agc014d small-array");
        let report = assert_rejected(&mut command, "runtime error");
        report.lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(origin(""), origin(""));
    assert_ne!(origin(""), origin("--seed 2"));
}

#[test]
fn right_programs_are_accepted_even_if_they_recurse() {
    let folder = tempdir().unwrap();
    for (problem, input) in [
        ("agc014d", ""),
        ("cf1110g", "--input samples/cf1110g/colours-of-an-earlier-case.in"),
        ("abc398e", "--input samples/abc398e/own-first-move.in"),
    ] {
        let arguments = format!("{problem} {input} --time-limit 30");
        let recursive = test(&arguments, folder.path(), &format!("{problem} none"));
        let mut ours = judge(&format!("test {arguments} --"));
        ours.arg(binary(problem));
        for mut command in [recursive, ours] {
            let Outcome { status, stdout, .. } = Outcome::of(&mut command, "");
            assert!(status == Some(0) && stdout.starts_with("accepted"), "{problem}: {stdout}");
        }
    }
}

/// These inputs cannot shrink, so that each time limit is waited for only once.
#[test]
fn limits_and_unruly_programs() {
    let batch = "cf1110g --input samples/cf1110g/one-vertex.in --time-limit";
    let live = "abc398e --input samples/abc398e/no-move.in --time-limit";
    for (arguments, seconds, program, verdict) in [
        (batch, 0.2, "unruly never-read", "time limit"),
        (batch, 0.2, "unruly flood-stderr", "time limit"),
        (batch, 30.0, "unruly flood", "wrong answer: over 16 MB of output"),
        (batch, 30.0, "unruly hog", "memory limit: over 256 MB"),
        (batch, 30.0, "unruly silent", "wrong answer: expected Draw, found nothing"),
        (batch, 30.0, "unruly extra-word", "wrong answer: \"done\" after the last answer"),
        (batch, 30.0, "unruly escape-codes", "wrong answer: *found \"\\u{1b}[2JFirst\""),
        (live, 0.2, "abc398e no-flush", "time limit: silence*probably no flush"),
        (live, 1.0, "abc398e no-exit", "time limit: no exit after -1 -1"),
        (live, 30.0, "unruly flood", "wrong answer: malformed output"),
        (live, 30.0, "unruly silent", "wrong answer: the output ended before the game did"),
    ] {
        let folder = tempdir().unwrap();
        let mut command = test(&format!("{arguments} {seconds}"), folder.path(), program);
        let report = assert_rejected(&mut command, verdict);
        assert!(report.len() < 2000 && !report.contains('\u{1b}'), "{report}");
    }
}

#[test]
fn a_wrong_call_has_status_2() {
    for (arguments, message) in [
        ("test chess", "invalid value 'chess'"),
        ("test agc014d --time-limit NaN", "expected seconds"),
        ("test agc014d -- ./no-such-program", "cannot start \"./no-such-program\""),
        ("test agc014d --input no-such-file -- true", "no-such-file"),
        ("test agc014d --input README.md -- true", "line 1: expected a number of vertices"),
        ("gen agc014d two-forks 9", "no shape \"two-forks\"; it has path, star"),
        ("gen cf1110g two-forks 5", "needs an N from 6 to 500000"),
        ("gen abc398e path 101", "needs an N from 2 to 100"),
    ] {
        let Outcome { status, stdout, stderr } = Outcome::of(&mut judge(arguments), "");
        assert!(status == Some(2) && stdout.is_empty() && stderr.contains(message), "{stderr}");
    }
}
