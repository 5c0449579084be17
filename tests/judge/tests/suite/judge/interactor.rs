//! `cargo judge interact` keeps testlib's conventions.

use crate::common::{Live, Outcome, With, all_below, binary, folder_with, installed, judge, lines};
use std::fs;
use std::process::{Command, Stdio};

#[test]
fn each_ending_of_a_game_has_testlibs_status_and_a_reason() {
    for (said, status, reason) in [
        ("First/1 4", 0, "ok"),
        ("First\r//  1\t4 ", 0, "ok"),
        ("Second", 1, "Second is the losing side"),
        ("First/1 2", 1, "repeated edge: it is in the tree"),
        ("First/2 4", 1, "odd cycle 2-3-4-2"),
        ("First/4 1", 1, "i < j"),
        ("first", 2, "expected First or Second"),
        ("First/1 5", 2, "two vertices from 1 to 4"),
        ("First/0 3", 2, "two vertices from 1 to 4"),
        ("First/1\u{3000}4", 2, "two vertices from 1 to 4"),
        ("First/1 4\u{B}", 2, "two vertices from 1 to 4"),
        ("First/1 4 4", 2, "two vertices from 1 to 4"),
        ("First", 2, "the output ended"),
    ] {
        let outcome = Outcome::of(judge("interact samples/abc398e/sample-1.in"), lines(said));
        assert!(outcome.status == Some(status) && outcome.stderr.contains(reason), "{outcome:?}");
        // The last line releases the program, whatever the verdict.
        assert_eq!(outcome.stdout, lines("4/1 2/2 3/3 4/-1 -1"));
    }
    for arguments in ["interact no-such-file", "interact README.md", "interact --no-such-flag"] {
        assert_eq!(Outcome::of(judge(arguments), "").status, Some(3), "{arguments}");
    }
}

#[test]
fn silence_ends_at_the_interactors_own_timeout() {
    let command = judge("interact samples/abc398e/no-move.in --time-limit 0.1");
    let mut live = Live::start(command.with(|it| it.stderr(Stdio::null())));
    assert_eq!([live.hear(), live.hear(), live.hear()], ["2", "1 2", "-1 -1"]);
    assert_eq!(live.status(), Some(1));
}

#[test]
fn silence_after_a_line_may_be_a_missing_move_or_a_missing_flush() {
    // The line is there from the start, and the pipe stays open.
    let (reader, mut writer) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut writer, b"First\n").unwrap();
    let mut call = judge("interact samples/abc398e/sample-1.in --time-limit 3");
    let Outcome { stderr, .. } = call.stdin(reader).output().unwrap().into();
    assert!(stderr.contains("the program's move: it was not printed, or not flushed"), "{stderr}");
}

#[test]
fn the_transcript_goes_to_the_output_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let command =
        judge("interact samples/abc398e/no-move.in").with(|it| it.arg(file.path()).arg("answer"));
    assert_eq!(Outcome::of(command, "Second\n").status, Some(0));
    let transcript = lines("judge:   2/judge:   1 2/program: Second/judge:   -1 -1");
    assert_eq!(fs::read_to_string(&file).unwrap(), transcript);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_gets_its_text_once() {
    let folder = folder_with(&[("in.txt", "2\n1 2\n")]);
    let mkfifo = Command::new("mkfifo").args(["output", "report"]).current_dir(&folder).status();
    assert!(mkfifo.unwrap().success());
    let pipes = ["output", "report"].map(|name| folder.path().join(name));
    let reader = std::thread::spawn(|| pipes.map(|pipe| fs::read_to_string(pipe).unwrap()));

    let call = installed(&folder, "interact in.txt output answer report --seed 1");
    assert_eq!(Outcome::of(call, "Second\n").status, Some(0));
    let transcript = lines("judge:   2/judge:   1 2/program: Second/judge:   -1 -1");
    assert_eq!(reader.join().unwrap(), [transcript, lines("the program won (seed 1)")]);
}

#[test]
fn a_fourth_argument_gets_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let xml = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
    for (flags, said, status, report) in [
        ("", "First/1 4", 0, "the program won (seed 1)".into()),
        ("-appes", "First/1 4", 0, format!(r#"{xml}"accepted">the program won (seed 1)</result>"#)),
        (
            "-appes",
            "First/4 1",
            1,
            format!(r#"{xml}"wrong-answer">the move 4 1 does not have i &#60; j"#),
        ),
        ("-APPES", "x", 2, format!(r#"{xml}"presentation-error">malformed output"#)),
    ] {
        let mut command = judge("interact samples/abc398e/sample-1.in");
        command.args(["output", "answer", "report"].map(|name| folder.path().join(name)));
        command.args(flags.split_whitespace()).args(["--seed", "1"]);
        assert_eq!(Outcome::of(command, lines(said)).status, Some(status));
        let written = fs::read_to_string(folder.path().join("report")).unwrap();
        assert!(written.starts_with(&report), "{written}");
    }
}

#[test]
fn a_failure_of_the_interactor_itself_is_written_to_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let command = judge("interact missing output answer report -appes");
    assert_eq!(Outcome::of(command.with(|it| it.current_dir(&folder)), "").status, Some(3));
    let report = fs::read_to_string(folder.path().join("report")).unwrap();
    assert!(report.contains(r#"outcome = "fail">missing: "#), "{report}");
}

#[test]
fn a_file_of_the_users_stays_whole_and_nothing_is_written() {
    let files = [
        ("in.txt", "2\n1 2\n"),
        ("e.rs", "fn main() {}\n"),
        ("e.py", "print('Second')\n"),
        ("notes", "judge:   2\nI should have printed Second (seed 1)\n"),
    ];
    let folder = folder_with(&files);
    for (arguments, protected) in [
        ("in.txt e.rs", "e.rs"),
        ("abc398e -- python3 -u e.py", "e.py"),
        ("in.txt in.txt", "in.txt"),
        ("in.txt notes", "notes"),
        ("in.txt e.rs answer report", "e.rs"),
        ("in.txt output answer notes -appes", "notes"),
    ] {
        let call = installed(&folder, &format!("interact {arguments}"));
        let Outcome { status, stdout, stderr } = Outcome::of(call, "Second\n");
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(3), "", 1), "{stderr}");
        assert!(stderr.starts_with(&format!("error: {protected} is no earlier")), "{stderr}");
        assert_eq!(all_below(&folder).len(), files.len());
        for (name, text) in files {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        }
    }
}

#[test]
fn a_host_may_use_the_same_names_for_each_game() {
    let folder = folder_with(&[("in.txt", "2\n1 2\n"), ("output", ""), ("answer", "Second\n")]);
    for (arguments, said, status, report) in [
        ("missing output answer report", "", 3, "missing: "),
        ("in.txt output answer report", "First", 1, "losing side"),
        ("in.txt output answer report -appes", "\u{E9}\rx", 2, "presentation-error"),
        ("in.txt output answer report", "Second", 0, "the program won"),
    ] {
        let call = installed(&folder, &format!("interact {arguments}"));
        assert_eq!(Outcome::of(call, lines(said)).status, Some(status));
        assert!(fs::read_to_string(folder.path().join("report")).unwrap().contains(report));
    }
    #[cfg(unix)]
    {
        let call = installed(&folder, "interact in.txt /dev/null answer /dev/stderr");
        assert_eq!(Outcome::of(call, "Second\n").status, Some(0));
    }
}

#[test]
fn a_person_is_pointed_to_play() {
    let Outcome { status, stdout, stderr } = Outcome::of(judge("interact abc398e"), "");
    assert!(status == Some(3) && stdout.is_empty() && stderr.contains("cargo judge play abc398e"));
    assert!(!Outcome::of(judge("interact"), "").stderr.contains("play abc398e"));

    #[cfg(unix)] // It needs a pseudo-terminal.
    {
        let command = judge("interact samples/abc398e/no-move.in");
        let mut live = Live::at_a_terminal(command.with(|it| it.stderr(Stdio::piped())));
        live.send("Second");
        let stderr = std::io::read_to_string(live.child.stderr.take().unwrap()).unwrap();
        assert!(stderr.contains("cargo judge play abc398e\nok: "), "{stderr}");
    }
}

#[test]
fn our_solution_wins_on_the_interactors_random_trees() {
    for seed in ["1", "2", "3", "4"] {
        let mut ours = Command::new(binary("abc398e"));
        let mut ours = ours.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut interactor = judge("");
        interactor.stdin(ours.stdout.take().unwrap()).stdout(ours.stdin.take().unwrap());
        let outcome =
            Outcome::from(interactor.args(["interact", "--seed", seed]).output().unwrap());
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
        assert!(ours.wait().unwrap().success());
    }
}
