//! The hints that depend on what only a real run shows. `judging/hints.rs` tests the others.

use crate::common::*;
use tempfile::tempdir;

const UNREAD: &str = "has not read its input";

#[test]
fn a_crash_by_a_signal_gets_the_recipe_of_the_manual() {
    let folder = tempdir().unwrap();
    let call = test_on(&path(2), "agc014d", &folder, "unruly read-and-abort");
    let report = assert_rejected(call, "runtime error");
    let flags = "-g -fsanitize=address,undefined -fno-sanitize-recover=all";
    let manual = std::fs::read_to_string(root().join("docs/judge.md")).unwrap();
    for words in [flags, "--time-limit 20 --memory-limit 2048"] {
        assert!(report.contains(words) && manual.contains(words), "{words}: {report}");
    }
}

#[cfg(target_os = "linux")] // Elsewhere the stack is full first, and only Rust's own words tell.
#[test]
fn a_recursion_that_never_ends_is_named() {
    let source = "
        fn walk(v: usize) -> usize { std::hint::black_box(walk(std::hint::black_box(v))) + 1 }
        fn main() { walk(std::io::stdin().lines().count()); }";
    let report = assert_rejected(test_file("cf1110g", &folder_with_file(source)), "memory limit");
    assert!(line_after("hint:", &report).contains("recursion or loop that never ends"), "{report}");
}

#[test]
fn debug_output_in_a_game_gets_its_hint() {
    for (program, has_hint) in [
        ("print n=4 abc398e none", true),
        ("abc398e chatter", true),
        ("abc398e larger-first", false),
        ("unruly print first", false),
    ] {
        let folder = tempdir().unwrap();
        let report =
            assert_rejected(test_on(&path(4), "abc398e", &folder, program), "wrong answer");
        assert_eq!(report.contains("only answers belong"), has_hint, "{report}");
    }
}

#[test]
fn a_rust_file_that_aborts_is_not_told_about_c() {
    let folder =
        folder_with_file("fn main() { std::io::stdin().lines().count(); std::process::abort() }");
    let report = assert_rejected(test_file("cf1110g", &folder), "runtime error");
    assert!(report.contains("a call of abort") && !report.contains("-fsanitize"), "{report}");
}

#[test]
fn a_game_that_fastout_has_silenced_hears_of_it() {
    let source = r#"
        #[proconio::fastout]
        fn main() {
            println!("Second");
            std::io::stdin().lines().count();
        }"#;
    let folder = folder_with_file(source);
    let call = installed(&folder, "test abc398e e.rs --input abc398e.in --time-limit 0.2");
    let Outcome { stdout, stderr, .. } = Outcome::of_a_build(call);
    assert!(stdout.starts_with("time limit: silence"), "{stdout}{stderr}");
    assert!(line_after("hint:", &stdout).starts_with("remove #[fastout]"), "{stdout}");
}

#[test]
fn only_a_program_that_has_not_read_its_input_hears_of_freopen() {
    for (problem, program, is_unread) in [
        ("agc014d", "unruly print First", true),
        ("abc398e", "unruly print First", true),
        ("agc014d", "unruly abort", true),
        ("agc014d", "print First agc014d none", false),
        ("abc398e", "abc398e keep-tree-edges", false),
    ] {
        let folder = tempdir().unwrap();
        let report = assert_rejected(test_on(&path(2), problem, &folder, program), "");
        for words in [UNREAD, "freopen", "-DONLINE_JUDGE"] {
            assert_eq!(report.contains(words), is_unread, "{program}: {report}");
        }
        let has_crashed_unread = is_unread && !report.starts_with("wrong answer");
        assert_eq!(report.contains("before its first read"), has_crashed_unread, "{report}");
    }
}

/// As Node's programs do. On Linux that leaves the position of stdin where it was.
#[cfg(target_os = "linux")]
#[test]
fn opening_dev_stdin_counts_as_reading() {
    let folder = folder_with(&[("given.in", "1 1 N")]);
    let mut call = installed(&folder, "test cf1110g --input given.in --time-limit 100 -- cat");
    // Unlike many a disk, this file system keeps the time of each access.
    call.arg("/dev/stdin").env("TMPDIR", "/dev/shm");
    let report = assert_rejected(call, "wrong answer");
    assert!(!report.contains(UNREAD), "{report}");
}
