//! The judge outside a clone, and in a clone other than the one that it was built in.

use crate::common::*;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// As if installed, and started in `folder`.
fn installed(folder: &TempDir, arguments: &str) -> Command {
    judge(arguments).with(|it| it.current_dir(folder).env_remove("CARGO_PKG_NAME"))
}

#[test]
fn outside_a_clone_it_has_its_samples_and_its_lines_work() {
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
fn what_needs_our_solution_says_so() {
    let folder = tempdir().unwrap();
    for arguments in ["test agc014d", "bench", "bench agc014d -- ./a.out"] {
        assert_wrong_call(installed(&folder, arguments), "only found inside a clone");
    }
}

#[test]
fn another_clone_judges_its_own_solution_on_its_own_samples() {
    let clone = clone_with(&[
        ("Cargo.toml", "[workspace]\n[package]\nname = 'tree-games'\nedition = '2024'"),
        ("src/bin/agc014d.rs", r#"fn main() { println!("Copy") }"#),
        ("samples/agc014d/._mine.in", "macOS leaves these"),
        ("samples/agc014d/mine.in", "2\n1 2\n"),
    ]);
    let mut command = judge("test agc014d");
    command.current_dir(clone.path().join("src")).env_remove("CARGO_TARGET_DIR");
    let report = assert_rejected(command, r#"expected Second, found "Copy""#);
    assert!(line_after("from", &report).contains("mine.in"), "{report}");
    assert!(clone.path().join("target/judge/agc014d/failure.in").exists());
}
