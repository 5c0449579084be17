//! `cargo judge test PROBLEM` builds a user's file with its online judge's settings.

use crate::common::*;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

const DRAW: &str = r#"fn main() { println!("Draw") }"#;

/// It has an input whose answer is Draw or Second.
fn clone_with_file(problem: &str, source: &str) -> TempDir {
    clone_with(&[
        ("Cargo.lock", &fs::read_to_string(root().join("Cargo.lock")).unwrap()),
        (&format!("src/bin/{problem}.rs"), source),
        (&format!("target/pasted/{problem}/src/main.rs"), "left by an earlier release"),
        (".cargo/config.toml", "target.'cfg(not(any()))'.rustflags = ['--cfg=flag_of_the_clone']"),
        ("given.in", if problem == "cf1110g" { "1 1 N" } else { "2 1 2" }),
    ])
}

fn call(problem: &str, clone: &TempDir) -> Command {
    let call = judge(&format!("test {problem} --input given.in --time-limit 30"));
    call.with(|it| it.current_dir(clone).env_remove("CARGO_TARGET_DIR"))
}

/// It compiles, so it gets all the time that it takes.
fn run(mut call: Command) -> Outcome {
    call.output().unwrap().into()
}

fn on_codeforces(source: &str) -> Outcome {
    run(call("cf1110g", &clone_with_file("cf1110g", source)))
}

/// The crates stay built. So does the file, if no other test uses the same problem.
fn on_atcoder(problem: &str, clone: &TempDir) -> Command {
    call(problem, clone).with(|it| it.env("CARGO_TARGET_DIR", lasting_folder("pasting")))
}

#[test]
fn atcoder_has_fastout_its_cfg_and_the_crates_of_a_template() {
    let source = r#"
        use ac_library::Dsu;
        use superslice::Ext;
        #[cfg(atcoder)]
        #[proconio::fastout]
        fn main() {
            let rand = num::integer::gcd(4, 6) + [0].lower_bound(&0);
            assert_eq!(Dsu::new(rand).groups().len(), 2);
            println!("Second");
        }"#;
    let clone = clone_with_file("agc014d", source);
    let Outcome { status, stderr, .. } = run(on_atcoder("agc014d", &clone));
    assert!(status == Some(0) && stderr.contains("1.89.0"), "{stderr}");

    let lock_file = lasting_folder("pasting").join("pasted/agc014d/Cargo.lock");
    let built = fs::read_to_string(lock_file).unwrap();
    assert!(built.contains("name = \"num\"\nversion = \"0.4.3\""), "{built}");
    assert!(built.contains("name = \"num-bigint\"\nversion = \"0.4.6\""), "{built}");
    assert!(!built.contains("name = \"rand\""), "a variable is no crate");
    let [ours, copy] = [root(), clone.path()].map(|it| fs::read(it.join("Cargo.lock")).unwrap());
    assert!(ours == copy, "the clone has changed");
}

#[test]
fn only_a_crate_that_atcoder_lacks_is_named_as_such() {
    for (source, lacking) in [
        ("use rayon::prelude::*; fn main() {}", Some("rayon")),
        ("use {std::nope, rayon::Scope}; fn main() {}", Some("rayon")),
        ("fn main() { hashbrown::HashMap::new(); }", Some("hashbrown")),
        ("use std::num::Gcd; fn main() { let rand = io::stdin(); }", None),
    ] {
        let clone = clone_with_file("abc398e", source);
        let Outcome { status, stderr, .. } = run(on_atcoder("abc398e", &clone));
        assert!(status == Some(2) && !stderr.contains("adding"), "{stderr}");
        let last_line = stderr.lines().last().unwrap();
        assert_eq!(
            last_line.strip_prefix("hint: AtCoder has no crate named "),
            lacking,
            "{stderr}"
        );
    }
}

#[test]
fn a_failed_download_is_named() {
    let clone = clone_with_file("agc014d", "fn main() {}");
    let mut call = call("agc014d", &clone);
    call.env("CARGO_HOME", clone.path().join("no-crates")).env("CARGO_NET_OFFLINE", "true");
    let Outcome { status, stderr, .. } = run(call);
    assert!(status == Some(2) && stderr.contains("error: the download of crates"), "{stderr}");
}

#[test]
fn codeforces_has_both_editions_and_shows_the_mistake_in_either() {
    for only_one_takes in ["fn gen() {}", "fn f() { if let Some(a) = Some(1) && a > 0 {} }"] {
        let outcome = on_codeforces(&format!("{DRAW} {only_one_takes}"));
        assert_eq!(outcome.status, Some(0), "{outcome:?}");

        let mistakes = r#"const A: u8 = "one"; const B: u8 = "two";"#;
        let Outcome { status, stderr, .. } =
            on_codeforces(&format!("{DRAW} {only_one_takes} {mistakes}"));
        assert!(status == Some(2) && stderr.contains("due to 2 previous errors"), "{stderr}");
        assert_eq!(stderr.matches("mismatched types").count(), 2, "{stderr}");
    }
}

#[test]
fn codeforces_takes_64_kb_and_no_more() {
    let padded = |bytes: usize| DRAW.to_owned() + &" ".repeat(bytes - DRAW.len());
    assert_eq!(on_codeforces(&padded(65_536)).status, Some(0));
    let Outcome { status, stdout, stderr } = on_codeforces(&padded(65_537));
    assert!(status == Some(2) && stdout.is_empty(), "{stdout}");
    assert!(line_after("error:", &stderr).contains("64 KB"), "{stderr}");
}

/// On Windows, those are what gives a program the judges' stack.
#[test]
fn the_clones_flags_join_those_of_the_online_judge() {
    let outcome = on_codeforces(&format!("#[cfg(all(flag_of_the_clone, ONLINE_JUDGE))] {DRAW}"));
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
        let Outcome { status, stdout, stderr } = on_codeforces(&format!("{DRAW}\n{line}"));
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
    let outcome = refusals::refusing(&no_locks, || on_codeforces(DRAW));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}
