//! A contestant replaces the files in `src/bin` of a copy of this clone, and runs `cargo test`.

use crate::common::*;
use std::fs;
use std::path::Path;
use std::process::Command;
use walkdir::WalkDir;

/// A judge compiles this, and runs none of it.
const LIBRARY: &str = "
pub fn first(items: &[u8]) -> u8 { unsafe { *items.get_unchecked(0) } }
#[test] fn unfinished() { todo!() }
";

struct Attempt {
    problem: &'static str,
    source: &'static str,
    right: &'static str,
    mistaken: &'static str,
    /// Part of what `cargo test` says about the mistake.
    complaint: &'static str,
}

const ATTEMPTS: [Attempt; 3] = [
    Attempt {
        problem: "agc014d",
        source: include_str!("../usual/agc014d.rs"),
        right: "root == Some(false)",
        mistaken: "root.is_some()",
        complaint: r#"odd-path.in": answer 1 is wrong/  expected: First/  found:    Second"#,
    },
    Attempt {
        problem: "cf1110g",
        source: include_str!("../usual/cf1110g.rs"),
        right: "long_arms >= 2",
        mistaken: "long_arms == 2",
        complaint: r#"three-long-arms.in": answer 1 is wrong/  expected: White/  found:    Draw"#,
    },
    Attempt {
        problem: "abc398e",
        source: include_str!("../usual/abc398e.rs"),
        right: "{i}  {j}",
        mistaken: "{j}  {i}",
        complaint: r#"sample-1.in": in a live game, a move is wrong/  judge:    4/  judge:    1 2"#,
    },
];

fn copy_of_this_clone() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    let parts = [".cargo", "Cargo.toml", "Cargo.lock", "samples", "src", "tests"];
    for entry in parts.into_iter().flat_map(|part| WalkDir::new(root().join(part))) {
        let from = entry.unwrap().into_path();
        let to = copy.path().join(from.strip_prefix(root()).unwrap());
        if from.is_dir() { fs::create_dir(to) } else { fs::copy(from, to).map(drop) }.unwrap();
    }
    copy
}

/// It compiles, so it gets all the time that it takes.
fn cargo_test(clone: &Path, source: fn(&Attempt) -> String) -> Outcome {
    for attempt in &ATTEMPTS {
        let file = clone.join(format!("src/bin/{}.rs", attempt.problem));
        fs::write(file, source(attempt) + LIBRARY).unwrap();
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
    cargo.args(["test", "--offline"]).current_dir(clone);
    // The crates stay built from one run of this test to the next.
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-solutions");
    cargo.env("CARGO_TARGET_DIR", builds).output().unwrap().into()
}

#[test]
fn a_usual_solution_passes_and_with_one_mistake_fails_on_a_named_sample() {
    let clone = copy_of_this_clone();
    let Outcome { status, stdout, stderr } = cargo_test(clone.path(), |it| it.source.into());
    assert!(status == Some(0) && stdout.contains("largest_inputs ... ok"), "{stdout}{stderr}");

    // The first mistake fails a largest input too, which must not hide the samples.
    let Outcome { status, stdout, stderr } =
        cargo_test(clone.path(), |it| it.source.replace(it.right, it.mistaken));
    assert_eq!(status, Some(101));
    for attempt in ATTEMPTS {
        assert!(stdout.contains(&lines(attempt.complaint)), "{stdout}{stderr}");
    }
    assert!(stdout.contains("program:  4 1\n  expected: a legal move, such as 1 4"), "{stdout}");
}
