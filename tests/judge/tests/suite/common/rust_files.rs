//! A user's folder with a Rust file, `e.rs`, and the installed judge's verdict on it.

use super::folders::folder_with;
use super::judging::installed;
use super::running::Outcome;
use std::process::Command;
use tempfile::TempDir;

pub const DRAW: &str = r#"fn main() { println!("Draw") }"#;

/// It has an input for each problem, whose answer is Draw or Second.
pub fn folder_with_file(source: &str) -> TempDir {
    let inputs = [("agc014d.in", "2 1 2"), ("abc398e.in", "2 1 2"), ("cf1110g.in", "1 1 N")];
    folder_with(&[&inputs[..], &[("e.rs", source)]].concat())
}

pub fn test_file(problem: &str, folder: &TempDir) -> Command {
    installed(folder, &format!("test {problem} e.rs --input {problem}.in --time-limit 800"))
}

pub fn on_codeforces(source: &str) -> Outcome {
    Outcome::of_a_build(test_file("cf1110g", &folder_with_file(source)))
}

pub fn on_atcoder(source: &str) -> Outcome {
    Outcome::of_a_build(test_file("agc014d", &folder_with_file(source)))
}

/// Status 2, and `message` on stderr.
#[track_caller]
pub fn assert_refused(outcome: &Outcome, message: &str) {
    let Outcome { status, stdout, stderr } = outcome;
    assert!(*status == Some(2) && stdout.is_empty(), "{stdout}{stderr}");
    assert!(stderr.contains(message), "{stderr}not {message}");
}
