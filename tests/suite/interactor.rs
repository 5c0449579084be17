//! `cargo judge interact` keeps testlib's conventions.

use crate::common::{JUDGE, Live, Outcome, binary, judge, lines};
use std::process::{Command, Stdio};

#[test]
fn exit_codes_and_reasons() {
    for (said, status, reason) in [
        ("First/1 4", 0, "ok"),
        ("First\r//  1\t4 ", 0, "ok"),
        ("Second", 1, "Second is the losing side"),
        ("First/1 2", 1, "repeated edge: it is in the tree"),
        ("First/2 4", 1, "odd cycle 2-3-4-2"),
        ("First/4 1", 1, "i < j"),
        ("first", 2, "expected First or Second"),
        ("First/1 5", 2, "two vertices from 1 to 4"),
        ("First/1 4 4", 2, "two vertices from 1 to 4"),
        ("First", 2, "the output ended"),
    ] {
        let outcome = Outcome::of(&mut judge("interact samples/abc398e/sample-1.in"), lines(said));
        assert!(outcome.status == Some(status) && outcome.stderr.contains(reason), "{outcome:?}");
        // The last line releases the program, whatever the verdict.
        assert_eq!(outcome.stdout, lines("4/1 2/2 3/3 4/-1 -1"));
    }
    for arguments in ["interact no-such-file", "interact README.md", "interact --no-such-flag"] {
        assert_eq!(Outcome::of(&mut judge(arguments), "").status, Some(3), "{arguments}");
    }
}

#[test]
fn silence_ends_at_its_own_timeout() {
    let arguments = ["interact", "samples/abc398e/no-move.in", "--time-limit", "0.1"];
    let mut command = Command::new(&*JUDGE);
    let mut live = Live::spawn(command.args(arguments).stdin(Stdio::piped()).stderr(Stdio::null()));
    assert_eq!([live.hear(), live.hear(), live.hear()], ["2", "1 2", "-1 -1"]);
    assert_eq!(live.status(), Some(1));
}

#[test]
fn the_transcript_goes_to_the_output_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = judge("interact samples/abc398e/no-move.in");
    assert_eq!(Outcome::of(command.arg(file.path()).arg("answer"), "Second\n").status, Some(0));
    let transcript = lines("judge:   2/judge:   1 2/program: Second/judge:   -1 -1");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), transcript);
}

#[test]
fn our_solution_wins_on_trees_that_it_makes() {
    for seed in ["1", "2", "3", "4"] {
        let mut ours = Command::new(binary("abc398e"));
        let mut ours = ours.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut interactor = Command::new(&*JUDGE);
        interactor.stdin(ours.stdout.take().unwrap()).stdout(ours.stdin.take().unwrap());
        let outcome =
            Outcome::from(interactor.args(["interact", "--seed", seed]).output().unwrap());
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
        assert!(ours.wait().unwrap().success());
    }
}
