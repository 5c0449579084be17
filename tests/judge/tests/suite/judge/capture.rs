//! The output of a batch problem arrives whole, however the program writes it.
#![cfg(unix)]

use crate::common::*;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// On two cases, each of which is a draw.
fn test_script(script: &str, folder: &TempDir) -> Command {
    std::fs::write(folder.path().join("given.in"), "2 1 N 1 N").unwrap();
    let call = installed(folder, "test cf1110g --input given.in --time-limit 100 -- sh -c");
    call.with(|it| it.arg(script))
}

#[test]
fn a_program_that_does_not_wait_for_its_reader_loses_nothing() {
    let folder = tempdir().unwrap();
    let program = "unruly write-without-waiting Draw";
    assert_accepted(test_on("1 1 N", "cf1110g --time-limit 100", &folder, program));
}

#[test]
fn dev_stdout_is_the_same_output() {
    for script in [
        "echo Draw Draw > /dev/stdout",
        "echo Draw > /dev/stdout; echo Draw",
        "echo Draw; echo Draw >> /dev/stdout",
    ] {
        assert_accepted(test_script(script, &tempdir().unwrap()));
    }
}

#[test]
fn other_files_may_be_larger_than_the_output() {
    let script = "head -c 20000000 /dev/zero > log && echo Draw Draw";
    assert_accepted(test_script(script, &tempdir().unwrap()));
}

/// The limit is what stops a flood when the judge and its supervisor are both killed.
#[test]
fn files_are_limited_to_a_gigabyte_unless_the_users_limit_is_lower() {
    let folder = tempdir().unwrap();
    let call = || test_on("1 1 N", "cf1110g --time-limit 100", &folder, "unruly print-file-limit");
    assert_rejected(call(), r#"found "1073741824""#);
    // A block has 512 bytes, but 1024 in the sh of macOS.
    let block = if cfg!(target_os = "macos") { 1024 } else { 512 };
    for (ulimit, bytes) in
        [("-f 4096", 4096 * block), ("-S -f 4096", 4096 * block), ("-f 4000000", 1 << 30)]
    {
        let under_the_limit = limited(&format!("ulimit {ulimit}"), &call());
        assert_rejected(under_the_limit, &format!("found \"{bytes}\""));
    }
}

/// Without this variable, .NET 7 to 9 cannot start under the limit.
#[test]
fn dotnet_is_kept_within_the_limit_on_files_where_that_holds() {
    let variable = "DOTNET_EnableWriteXorExecute";
    let folder = tempdir().unwrap();
    let call = |problem, input| {
        let program = format!("print-variable {variable} unruly silent");
        test_on(input, &format!("{problem} --time-limit 100"), &folder, &program)
    };
    assert_rejected(call("agc014d", "2 1 2").with(|it| it.env_remove(variable)), r#"found "0""#);
    assert_rejected(call("cf1110g", "1 1 N").with(|it| it.env(variable, "1")), r#"found "0""#);
    assert_rejected(call("abc398e", "2 1 2").with(|it| it.env(variable, "1")), r#"found "1""#);
}

#[test]
fn a_write_beyond_the_limit_on_files_is_named_and_gets_no_hint() {
    let folder = tempdir().unwrap();
    // It skips the gigabyte, and writes one byte.
    let script = "cat > /dev/null; exec dd if=/dev/zero of=log bs=1 count=1 seek=1073741824";
    let verdict = "runtime error: *(SIGXFSZ); a file reached the limit on its size";
    let report = assert_rejected(test_script(script, &folder), verdict);
    assert!(!report.contains("hint:"), "{report}");
}

#[test]
fn a_flood_of_answers_on_few_vertices_hears_of_an_endless_loop() {
    let folder = tempdir().unwrap();
    let call = test_script("cat > /dev/null; yes Draw | head -c 17000000", &folder);
    let report = assert_rejected(call, "over 16 MB of output");
    assert!(line_after("hint:", &report).contains("loop that never ends"), "{report}");
}

#[test]
fn a_flood_is_stopped_and_leaves_no_file() {
    let folder = tempdir().unwrap();
    let temporary = tempdir().unwrap();
    let call = test_script("head -c 17000000 /dev/zero; sleep 50; touch went-on", &folder);
    assert_rejected(call.with(|it| it.env("TMPDIR", temporary.path())), "over 16 MB of output");
    assert!(!folder.path().join("went-on").exists());
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}
