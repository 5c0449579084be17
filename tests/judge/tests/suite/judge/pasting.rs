//! `cargo judge test PROBLEM` builds a user's file with its online judge's settings.

use crate::common::*;
use std::fs;

const DRAW: &str = r#"fn main() { println!("Draw") }"#;

/// In a clone of its own, on an input whose answer is Draw or Second. It compiles, so it gets all
/// the time that it takes.
fn judge_file(problem: &str, source: &str) -> Outcome {
    let clone = clone_with(&[
        ("Cargo.lock", &fs::read_to_string(root().join("Cargo.lock")).unwrap()),
        (&format!("src/bin/{problem}.rs"), source),
        (&format!("target/pasted/{problem}/src/main.rs"), "left by an earlier release"),
        (".cargo/config.toml", "target.'cfg(not(any()))'.rustflags = ['--cfg=flag_of_the_clone']"),
        ("given.in", if problem == "cf1110g" { "1 1 N" } else { "2 1 2" }),
    ]);
    let mut command = judge(&format!("test {problem} --input given.in --time-limit 30"));
    command.current_dir(&clone).env_remove("CARGO_TARGET_DIR").output().unwrap().into()
}

#[test]
fn atcoder_has_fastout_and_its_cfg() {
    let source = r#"#[cfg(atcoder)] #[proconio::fastout] fn main() { println!("Second"); }"#;
    let Outcome { status, stderr, .. } = judge_file("agc014d", source);
    assert_eq!(status, Some(0), "{stderr}");
    assert!(stderr.contains("1.89.0") && stderr.contains("only proconio and itertools"));
}

#[test]
fn codeforces_has_both_editions() {
    for only_one_takes in ["fn gen() {}", "fn f() { if let Some(a) = Some(1) && a > 0 {} }"] {
        let outcome = judge_file("cf1110g", &format!("{DRAW} {only_one_takes}"));
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
    }
}

/// On Windows, those are what gives a program the judges' stack.
#[test]
fn the_clones_flags_join_those_of_the_online_judge() {
    let source = format!("#[cfg(all(flag_of_the_clone, ONLINE_JUDGE))] {DRAW}");
    let outcome = judge_file("cf1110g", &source);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn the_compiler_says_why_a_file_does_not_build() {
    for (line, cause, wants_a_crate) in [
        ("const N: u8 = \"\u{1b}[2J\";", "mismatched types", false),
        ("use std::collection::HashMap;", "unresolved import", false),
        ("use proconio::input;", "unresolved import `proconio`", true),
        ("use itertools;", "unresolved import `itertools`", true),
        ("extern crate proconio;", "can't find crate", true),
    ] {
        let Outcome { status, stdout, stderr } = judge_file("cf1110g", &format!("{DRAW}\n{line}"));
        assert!(status == Some(2) && stdout.is_empty() && stderr.contains(cause), "{stderr}");
        assert!(stderr.contains("--> src/bin/cf1110g.rs:2:") && !stderr.contains('\u{1b}'));
        let has_hint = stderr.contains("it has no proconio") && stderr.contains("stand-in");
        assert_eq!(has_hint, wants_a_crate, "{stderr}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_without_locks() {
    let no_locks = [(nix::libc::SYS_flock, nix::Error::EOPNOTSUPP)];
    let outcome = refusals::refusing(&no_locks, || judge_file("cf1110g", DRAW));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}
