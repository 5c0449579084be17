//! The judge outside a clone, and in a clone other than the one that it was built in.

use crate::common::*;
use std::process::Command;
use tempfile::tempdir;

#[test]
fn outside_a_clone_the_judge_has_its_samples_and_its_lines_work() {
    let folder = tempdir().unwrap();
    let mut command = installed(&folder, "test agc014d --");
    command.arg(&*WRONG).args(["agc014d", "one-sample"]);
    let report = assert_rejected(command, "wrong answer: expected First");
    assert_eq!(line_after("from", &report), "the sample agc014d/even-without-twin-leaves.in");
    assert!(folder.path().join("target/judge/agc014d/failure.in").exists());

    assert!(!report.contains("cargo judge"), "{report}");
    let pasted = |label| in_shell(line_after(label, &report)).with(|it| it.current_dir(&folder));
    assert_rejected(pasted("repeat:"), "wrong answer: expected First");
    assert!(Outcome::of(pasted("explain:"), "").stdout.starts_with("First: "));
}

#[test]
fn the_built_in_samples_come_in_the_order_of_their_names() {
    let folder = tempdir().unwrap();
    assert_eq!(Outcome::of(installed(&folder, "export abc398e . --first 2"), "").status, Some(0));
    let names =
        files_in(folder.path()).into_iter().map(|file| file.file_name().unwrap().to_owned());
    let without_numbers: Vec<_> =
        names.map(|name| name.to_string_lossy()[4..].to_owned()).collect();
    assert!(without_numbers.len() == 4 && without_numbers.is_sorted(), "{without_numbers:?}");
}

#[test]
fn outside_a_clone_test_needs_a_file_or_a_command() {
    assert_wrong_call(installed(&tempdir().unwrap(), "test agc014d"), "only found inside a clone");
}

#[test]
fn another_clone_judges_its_own_pasted_file_on_its_own_samples() {
    let solution = r#"fn main() {
        let is_pasted = cfg!(all(ONLINE_JUDGE, not(feature = "cargo")));
        println!("{}", if is_pasted { "Pasted" } else { "Draw" });
    }"#;
    let clone = clone_with(&[
        ("src/bin/cf1110g.rs", solution),
        ("samples/cf1110g/._mine.in", "macOS leaves these"),
        ("samples/cf1110g/input1", "1\n1\nN\n"),
        ("samples/cf1110g/test/mine.in", "1\n1\nN\n"),
    ]);
    let call = || {
        let folder = clone.path().join("src");
        judge("test cf1110g").with(|it| it.current_dir(folder))
    };
    let Outcome { status, stdout, stderr } = Outcome::of(call(), "");
    assert!(status == Some(1) && stdout.contains(r#"Draw, found "Pasted""#), "{stdout}{stderr}");
    assert!(line_after("from", &stdout).contains("mine.in"), "{stdout}");
    assert!(stderr.contains("judging the pasted build") && stderr.contains("input1 is not run"));
    assert!(!stderr.contains("mine.in"), "{stderr}");
    assert!(clone.path().join("target/judge/cf1110g/failure.in").exists());
}

#[test]
fn cargo_judge_shows_the_progress_of_its_build() {
    let alias = std::fs::read_to_string(root().join(".cargo/config.toml")).unwrap();
    let clone = folder_with(&[
        (".cargo/config.toml", &alias),
        ("Cargo.toml", "package = { name = 'tree-judge', edition = '2024' }\n[workspace]"),
        // Cargo draws no bar in the first half second.
        ("build.rs", "fn main() { std::thread::sleep(std::time::Duration::from_millis(1200)) }"),
        ("examples/tree-judge.rs", r#"fn main() { println!("built") }"#),
    ]);
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
    cargo.arg("judge").current_dir(&clone).env("CARGO_TARGET_DIR", clone.path().join("target"));
    let Outcome { stdout, stderr, .. } = Outcome::of_a_build(cargo);
    assert!(stdout == "built\n" && stderr.contains("/3: tree-judge"), "{stdout}{stderr}");
}

#[test]
fn an_install_notices_a_new_sample_and_cargo_judge_is_not_rebuilt_for_it() {
    let script = std::fs::read_to_string(root().join("tests/judge/build.rs")).unwrap();
    let clone = clone_with(&[
        ("samples/agc014d/old.in", ""),
        ("tests/judge/Cargo.toml", "package = { name = 'judge', edition = '2024' }\n[workspace]"),
        ("tests/judge/build.rs", &script),
        ("tests/judge/src/lib.rs", ""),
    ]);
    let compiles = |profile| {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
        cargo.args(["check", "--message-format=json", "--profile", profile]);
        cargo.current_dir(clone.path().join("tests/judge"));
        cargo.env("CARGO_TARGET_DIR", clone.path().join("target"));
        Outcome::of_a_build(cargo).stdout.contains(r#""fresh":false"#)
    };
    assert_eq!(["release", "test", "release"].map(compiles), [true, true, false]);
    std::fs::write(clone.path().join("samples/agc014d/new.in"), "").unwrap();
    assert_eq!(["release", "test"].map(compiles), [true, false]);
}
