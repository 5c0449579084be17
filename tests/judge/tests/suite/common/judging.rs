//! Ways to call the judge, and to read its reports.

use super::folders::{cache_directory, folder_with};
use super::programs::{JUDGE, WRONG, root};
use super::running::{Outcome, With};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use tree_judge::compiling::cache;

/// `cargo judge` at the clone's root, with arguments that are separated by spaces.
pub fn judge(arguments: &str) -> Command {
    let mut command = Command::new(&*JUDGE);
    command.args(arguments.split_whitespace()).current_dir(root());
    command.env("CARGO_PKG_NAME", "tree-judge"); // As `cargo run` does.
    command.env(cache::VARIABLE, cache_directory());
    command.env_remove("RUST_BACKTRACE"); // It slows down the programs that are meant to crash.
    command
}

/// As if installed, and started in `folder`.
pub fn installed(folder: &TempDir, arguments: &str) -> Command {
    let call = judge(arguments).with(|it| it.current_dir(folder));
    call.with(|it| it.env_remove("CARGO_PKG_NAME"))
}

/// `cargo judge test ARGUMENTS --save FOLDER -- wrong PROGRAM`.
pub fn test(arguments: &str, folder: impl AsRef<Path>, program: &str) -> Command {
    let mut command = judge(&format!("test {arguments}"));
    command.arg("--save").arg(folder.as_ref()).arg("--").arg(&*WRONG).args(program.split(' '));
    command
}

/// The same, run in `folder`, on an input that is saved there as `given.in`.
pub fn test_on(input: &str, arguments: &str, folder: &TempDir, program: &str) -> Command {
    fs::write(folder.path().join("given.in"), input).unwrap();
    test(&format!("{arguments} --input given.in"), ".", program).with(|it| it.current_dir(folder))
}

/// Every stage of AGC014D, with the failure saved in `clone`.
pub fn test_in(clone: &TempDir, options: &str, program: &str) -> Command {
    test(&format!("agc014d {options}"), clone, program).with(|it| it.current_dir(clone))
}

/// `*` in `first_line` stands for any text. Returns the report.
#[track_caller]
pub fn assert_rejected(command: Command, first_line: &str) -> String {
    let call = format!("{command:?}");
    let Outcome { status, stdout, stderr } = Outcome::of(command, "");
    let line = stdout.lines().next().unwrap_or_default();
    let matches = first_line.split('*').all(|part| line.contains(part));
    assert!(status == Some(1) && matches, "{call}, not {first_line}:\n{stdout}{stderr}");
    stdout
}

#[track_caller]
pub fn assert_accepted(command: Command) -> String {
    let Outcome { status, stdout, stderr } = Outcome::of(command, "");
    assert!(status == Some(0) && stdout.starts_with("accepted"), "{stdout}{stderr}");
    stdout
}

/// Status 2, and one line on stderr that holds `message`.
#[track_caller]
pub fn assert_wrong_call(command: Command, message: &str) {
    let Outcome { status, stdout, stderr } = Outcome::of(command, "");
    assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(2), "", 1), "{stderr}");
    assert!(stderr.contains(message), "{stderr}not {message}");
}

/// Runs a printed command as a user who pastes it would.
pub fn in_shell(line: &str) -> Command {
    let line = match line.strip_prefix("cargo judge") {
        Some(arguments) => format!("\"{}\"{arguments}", JUDGE.display()),
        None => line.into(),
    };
    let mut shell = match cfg!(windows) {
        true => Command::new("pwsh").with(|it| it.args(["-Command", &format!("& {line}")])),
        false => Command::new("bash").with(|it| it.args(["-c", &line])),
    };
    shell.current_dir(root()).env(cache::VARIABLE, cache_directory()).env_remove("RUST_BACKTRACE");
    shell
}

/// The same call, after a shell command that sets a limit.
#[cfg(unix)]
pub fn limited(ulimit: &str, call: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{ulimit} && exec "$@""#), "sh"]);
    shell.arg(call.get_program()).args(call.get_args());
    shell.with(|it| it.current_dir(call.get_current_dir().unwrap()))
}

/// For a test that a sample of the user's own, dropped into the real clone, could upset.
pub fn clone_with_one_sample() -> TempDir {
    clone_with(&[("samples/agc014d/two.in", "2\n1 2\n")])
}

/// A folder that the judge takes for a clone. It holds the given files, and no others that matter.
pub fn clone_with(files: &[(&str, &str)]) -> TempDir {
    let markers = [("tests/judge/examples/tree-judge.rs", ""), ("src/bin/agc014d.rs", "")];
    folder_with(&[&markers, files].concat())
}
