//! A wrong call gets status 2, and is told what to do instead.

use crate::common::{Outcome, With, assert_wrong_call, judge};
use std::fs;
use tempfile::tempdir;

#[test]
fn bad_arguments_get_status_2_and_their_reason() {
    for (arguments, message) in [
        ("test agc014d -- ./no-such-program", "cannot start \"./no-such-program\""),
        ("test agc014d --input no-such-file -- true", "no-such-file"),
        ("test agc014d --input README.md -- true", "README.md: line 1: expected a number of"),
        ("test agc014d ./a.out", "add -- before your program's command: cargo judge test agc"),
        ("bench agc014d python3 main.py", "\"python3\"; add -- before"),
        ("bench agc014d ./a.out", "command: cargo judge bench agc014d -- ./a.out"),
        ("bench agc014d d.rs -- ./a.out", "give one Rust file, or else a command after --"),
        ("bench agc014d no-such-file.rs", "cannot read no-such-file.rs"),
        ("gen agc014d two-forks 9", "no shape \"two-forks\"; it has path, star"),
        ("gen cf1110g two-forks 5", "needs an N from 6 to 500000"),
        ("gen agc014d path 5 --copies 2", "only one case"),
        ("gen cf1110g path 11 --copies 50000", "the sum of n is 550000"),
        ("gen cf1110g many-small 11 --copies 25001", "T is 50002"),
        ("gen cf1110g path 11 --copies 50001", "at most 500000 is allowed; T is 50001"),
        ("gen abc398e path 101", "needs an N from 2 to 100"),
    ] {
        assert_wrong_call(judge(arguments), message);
    }
    // These come with a line on how to get help.
    for (arguments, message) in [
        ("test chess", "invalid value 'chess'"),
        ("test agc014d --time-limit NaN", "expected seconds"),
        ("test agc014d --memory-limit 0", "megabytes from 1 to 1000000"),
        ("test agc014d --memory-limit 2GB", "megabytes from 1 to 1000000"),
        ("test agc014d --memory-limit 17592186044416", "megabytes from 1 to 1000000"),
        ("export agc014d folder --first 0", "invalid value '0'"),
        ("bench -- ./a.out", "<PROBLEM>"),
        ("test agc014d --jobs 0", "invalid value '0'"),
        ("test agc014d --sed 1", "unexpected argument '--sed'"),
        ("test ch\u{202E}ess", r"'ch\u{202e}ess'"),
    ] {
        let Outcome { status, stdout, stderr } = Outcome::of(judge(arguments), "");
        assert!(status == Some(2) && stdout.is_empty() && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn a_file_with_too_many_cases_is_named() {
    let folder = tempdir().unwrap();
    let command = crate::common::test_on("4000001", "cf1110g", &folder, "cf1110g none");
    assert_wrong_call(command, "given.in: the judge takes at most 4000000 cases");
}

#[test]
fn the_version_is_no_wrong_call() {
    let version = concat!("tree-judge ", env!("CARGO_PKG_VERSION"));
    assert_eq!(Outcome::of(judge("--version"), ""), Outcome::success(version));
}

#[test]
fn a_command_that_cannot_start_gets_advice() {
    let folder = tempdir().unwrap();
    for name in ["main.cpp", "main.py", "my main.py", "a.out"] {
        fs::write(folder.path().join(name), "text").unwrap();
    }
    let mut calls = vec![
        ("main.cpp", "compile it first"),
        ("./main.cpp", "compile it first"),
        ("./main.py", "name the interpreter"),
        ("my main.py", "name the interpreter"),
        ("python3 main.py", "drop the quotes"),
        ("./a.out --fast", "drop the quotes"),
    ];
    // Windows looks in the current folder by itself, and has no executable bit.
    if cfg!(unix) {
        calls.extend([("a.out", "write ./a.out"), ("./a.out", "chmod +x")]);
    }
    for (program, tip) in calls {
        let command = judge("test agc014d --").with(|it| it.arg(program).current_dir(&folder));
        assert_wrong_call(command, tip);
    }
}

#[cfg(unix)] // Windows has no executable scripts.
#[test]
fn a_script_without_an_interpreter_line_is_told_to_name_one() {
    let folder = tempdir().unwrap();
    for (name, tip) in [("run", "name its interpreter before it"), ("run.sh", "-- sh ")] {
        let script = folder.path().join(name);
        crate::common::write_executable(&script, "echo First");
        let call =
            |words| judge(&format!("test agc014d --input samples/agc014d/sample-1.in {words}"));
        assert_wrong_call(call("--").with(|it| it.arg(&script)), tip);
        crate::common::assert_accepted(call("-- sh").with(|it| it.arg(&script)));
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_executable_already_gets_no_advice_on_chmod() {
    let folder = crate::common::folder_with(&[("interpreter", "")]);
    crate::common::write_executable(&folder.path().join("run"), "#!./interpreter");
    let call = judge("test agc014d -- ./run").with(|it| it.current_dir(&folder));
    let Outcome { status, stderr, .. } = Outcome::of(call, "");
    assert!(status == Some(2) && stderr.contains("cannot start"), "{stderr}");
    assert!(!stderr.contains("chmod"), "{stderr}");
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let command = judge("test agc014d -- true").with(|it| it.env(variable, "/no-such-folder"));
    assert_wrong_call(command, "folder for temporary files, /no-such-folder");
}
