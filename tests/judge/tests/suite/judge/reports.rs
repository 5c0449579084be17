//! What the report on a failure shows, and what it saves.

use crate::common::*;
use itertools::Itertools;
use std::fs;
use tempfile::tempdir;

#[test]
fn the_readme_shows_a_real_report() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let (_, transcript) = readme.split_once("$ cargo judge test cf1110g -- ./a.out\n").unwrap();
    let (shown, _) = transcript.split_once("```").unwrap();

    // A sample of the user's own might fail first, so this clone has only ours, up to the README's.
    let names = ["colours-of-an-earlier-case", "degree-five", "degree-four"];
    let files = names.map(|name| format!("samples/cf1110g/{name}.in"));
    let texts = files.clone().map(|file| fs::read_to_string(root().join(file)).unwrap());
    let clone = clone_with(&files.iter().zip(&texts).map(|(f, t)| (&**f, &**t)).collect_vec());
    let mut command = judge("test cf1110g --");
    command.arg(&*WRONG).args(["cf1110g", "ignore-white"]).current_dir(&clone);
    let report = assert_rejected(command, "wrong answer").replace('\\', "/");
    for (shown, printed) in shown.lines().zip_eq(report.lines()) {
        if shown.starts_with("on th") {
            let words = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
            assert_eq!(words(shown), words(printed));
        } else {
            assert_eq!(shown.split(" -- ").next(), printed.split(" -- ").next());
        }
    }
}

#[test]
fn the_worst_time_and_memory_are_the_worst_of_all_runs() {
    let folder = tempdir().unwrap();
    // A run for each of the three opponents.
    fs::write(folder.path().join("megabytes"), "10 100 20").unwrap();
    let program = "take-memory megabytes sleep 200 abc398e none";
    let report = assert_accepted(test_on(&path(5), "abc398e --time-limit 30", &folder, program));
    let figure = |label| figure(label, &report);
    assert_eq!(line_after("slowest:", &report), "given.in");
    assert!(figure("worst time ") > 0.0 && figure("wall ") >= 0.2, "{report}");
    assert!((100.0..130.0).contains(&figure("worst memory ")), "{report}");
}

#[test]
fn the_worst_time_and_memory_are_the_worst_of_all_inputs() {
    // Three samples pass, and the fourth fails.
    let names = ["a", "b", "c", "d"].map(|name| format!("samples/agc014d/{name}.in"));
    let trees = [path(2), path(2), path(2), path(9)];
    let clone = clone_with(&names.iter().zip(&trees).map(|(n, t)| (&**n, &**t)).collect_vec());
    fs::write(clone.path().join("megabytes"), format!("10 100 20{}", " 0".repeat(999))).unwrap();
    let program = "take-memory megabytes agc014d wrong-from-9";
    let command = test_in(&clone, "--time-limit 30", program);
    let report = assert_rejected(command, "wrong answer");
    let passed = line_after("on the 3 inputs that passed:", &report);
    assert!(figure("worst time ", passed) > 0.0, "{report}");
    assert!((100.0..130.0).contains(&figure("worst memory ", passed)), "{report}");
}

fn figure(label: &str, text: &str) -> f64 {
    let (_, rest) = text.split_once(label).unwrap();
    rest.split([' ', 's']).next().unwrap().parse().unwrap()
}

#[test]
fn a_sample_with_a_wrong_answer_is_named() {
    let folder = tempdir().unwrap();
    for (answer, is_named) in
        [(&b"First"[..], true), (b"Second\r\n", false), (b"\x7FELF\xF0\0", false)]
    {
        fs::write(folder.path().join("given.out"), answer).unwrap();
        let outcome = Outcome::of(test_on(&path(2), "agc014d", &folder, "agc014d none"), "");
        assert_eq!(outcome.stderr.contains("the .out of given.in is wrong"), is_named);
    }
}

#[test]
fn a_long_input_is_cut_to_its_ends() {
    let folder = tempdir().unwrap();
    let command = test_on(&path(100), "agc014d", &folder, "agc014d small-array");
    let report = assert_rejected(command, "runtime error");
    let edges = |range: std::ops::Range<u32>| range.map(|v| format!("  {v} {}\n", v + 1)).join("");
    let input = format!("input:\n  100\n{}  ... 70 more lines\n{}", edges(1..15), edges(85..100));
    assert!(
        report.contains(&format!("{input}expected:\n  Second\nactual:\n  (nothing)\n")),
        "{report}"
    );
}

#[test]
fn the_manual_shows_a_real_report_on_a_failure_that_depends_on_the_labels() {
    let manual = fs::read_to_string(root().join("docs/judge.md")).unwrap();
    let (_, transcript) = manual.split_once("--input zigzag.in -- ./a.out\n").unwrap();
    let (shown, _) = transcript.split_once("  ...\n").unwrap();

    let zigzag = Outcome::of(judge("gen agc014d path 999 --order zigzag"), "").stdout;
    let folder = folder_with(&[("zigzag.in", &zigzag)]);
    let call = test("agc014d --input zigzag.in", ".", "agc014d first-roots");
    let report = assert_rejected(call.with(|it| it.current_dir(&folder)), "wrong answer");
    // How far shrinking gets within its limit of work depends on the machine.
    let words = |text: &str| {
        let lines = text.lines().filter(|line| !line.starts_with("shrinking stopped"));
        lines.map(|line| line.replace(|c: char| c.is_ascii_digit(), "")).collect_vec()
    };
    assert!(words(&report).starts_with(&words(shown)), "{report}");
    assert!(fails_the_sample(&wrong("agc014d", "first-roots"), &folder.path().join("failure.in")));
}

#[test]
fn a_case_that_fails_only_after_another_is_said_to_pass_alone() {
    let arguments = "cf1110g --input samples/cf1110g/colours-of-an-earlier-case.in";
    let folder = tempdir().unwrap();
    let report = assert_rejected(test(arguments, &folder, "cf1110g stale-colours"), "in case 2");
    let advice = line_after("this case passes alone", &report);
    assert!(advice.contains("earlier case") && advice.contains("left unread"), "{report}");
}

#[test]
fn a_renumbered_input_is_called_so_but_a_saved_one_keeps_its_labels() {
    let star = Outcome::of(judge("gen agc014d star 100 --seed 5"), "").stdout;
    let folder = folder_with(&[("star.in", &star)]);
    let saved = folder.path().join("failure.in");
    let judged = |input| {
        let call = test(&format!("agc014d --input {input}"), ".", "agc014d small-array");
        assert_rejected(call.with(|it| it.current_dir(&folder)), "runtime error")
    };
    assert!(judged("star.in").contains("\nrenumbered along the tree: "));
    assert_ne!(fs::read_to_string(&saved).unwrap(), star);

    fs::write(&saved, &star).unwrap();
    assert!(!judged("failure.in").contains("renumbered"));
    assert_eq!(fs::read_to_string(&saved).unwrap(), star);
}

#[test]
fn an_interactive_failure_shows_who_said_what() {
    let arguments = "abc398e --input samples/abc398e/sample-1.in";
    let folder = tempdir().unwrap();
    let command = test(arguments, &folder, "abc398e larger-first");
    let report = assert_rejected(command, "wrong answer: the move 4 1");
    let transcript = "transcript (the judge plays the lowest move):/  judge:   4/  judge:   1 2\
        /  judge:   2 3/  judge:   3 4/  program: First/  program: 4 1/winning side:/  First/";
    assert!(report.contains(&lines(transcript)), "{report}");
}

#[test]
fn stderr_shows_its_start_its_cause_and_its_end_and_is_saved() {
    let folder = tempdir().unwrap();
    let saved = folder.path().join("failure-stderr");
    let report =
        assert_rejected(test_on(&path(2), "agc014d", &folder, "unruly java"), "runtime error");
    let cause = "Exception in thread \"main\" java.lang.StackOverflowError";
    for line in ["debug 0", cause, "    at Main.main(Main.java:3)"] {
        assert!(report.contains(&format!("\n  {line}\n")), "{line}: {report}");
    }
    assert!(report.len() < 4000 && report.contains("never ends"), "{report}");
    assert!(line_after("stderr:  ", &report).ends_with("failure-stderr"));
    let copy = fs::read_to_string(&saved).unwrap();
    assert!(copy.starts_with("debug 0\n") && copy.contains(cause) && copy.len() < 140_000);
    let (_, gap) = copy.split_once("\n[").unwrap();
    assert!(gap.lines().next().unwrap().ends_with(" bytes left out]"));

    let report =
        assert_rejected(test_on(&path(2), "agc014d", &folder, "unruly panic"), "runtime error");
    assert!(report.contains("\n  the message\n"), "{report}");
    assert_rejected(test_on(&path(2), "agc014d", &folder, "unruly silent"), "wrong answer");
    assert!(!saved.exists(), "an earlier failure's stderr is gone");
}

#[test]
fn the_repeat_line_passes_the_same_arguments_and_is_safe_to_print() {
    let mut arguments = vec!["two words", "it's", "", "\u{E17}\u{E35}\u{E48}", "e\u{301}", "a\\"];
    // These are tried only in bash.
    if cfg!(unix) {
        arguments.extend(["a\nb\n", "\t'\"\\", "\u{1b}[2J7", "\u{202E}", "$HOME `x` {a,b} ~ * !x"]);
    }
    let folder = tempdir().unwrap();
    let save = folder.path().join(if cfg!(unix) { "-a\tfolder" } else { "-a folder" });
    fs::write(folder.path().join("given.in"), path(2)).unwrap();
    let options = "agc014d --input given.in --seed 5 --time-limit 9 --memory-limit 99";
    let mut command = test(options, &save, "unruly list");
    command.args(&arguments).current_dir(&folder);
    let report = assert_rejected(command, "wrong answer");
    let repeat = line_after("repeat:", &report);
    assert!(!repeat.contains(|c: char| c.is_control() || c == '\u{202E}'), "{repeat:?}");
    for option in [" --seed 5 ", " --time-limit 9 ", " --memory-limit 99 "] {
        assert!(repeat.contains(option), "{repeat}");
    }

    fs::remove_file(save.join("failure-stderr")).unwrap();
    assert_rejected(in_shell(repeat).with(|it| it.current_dir(&folder)), "wrong answer");
    let received = fs::read_to_string(save.join("failure-stderr")).unwrap();
    assert_eq!(received, format!("{arguments:?}\n"));
}
