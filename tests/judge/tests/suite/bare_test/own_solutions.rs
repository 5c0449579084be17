//! `cargo test` is fair to an edited solution. Here it runs in a copy of this clone, on a
//! contestant's files.

use crate::common::*;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// A judge compiles this, and runs none of it.
const LIBRARY: &str = "
pub fn first(items: &[u8]) -> u8 { unsafe { *items.get_unchecked(0) } }
#[test] fn unfinished() { todo!() }
#[cfg(any(ONLINE_JUDGE, atcoder))] pub fn on_a_judge() {}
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

impl Attempt {
    fn place(&self) -> PathBuf {
        format!("src/bin/{}.rs", self.problem).into()
    }

    fn right_file(&self) -> String {
        format!("{}{LIBRARY}", self.source)
    }

    fn mistaken_file(&self) -> String {
        self.right_file().replace(self.right, self.mistaken)
    }
}

/// The files below the parts of a clone that `cargo test` needs.
fn files_of(clone: &Path) -> Vec<PathBuf> {
    let parts = [".cargo", "Cargo.toml", "Cargo.lock", "samples", "src", "tests"];
    let entries = parts.into_iter().flat_map(|part| WalkDir::new(clone.join(part))).flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    files.map(|file| file.path().strip_prefix(clone).unwrap().into()).collect()
}

/// Makes `copy` this clone with the right attempts. Only what differs is written, and so compiled.
fn bring_up_to_date(copy: &Path) {
    let wanted = files_of(root());
    let _ = fs::remove_dir_all(copy.join("samples/fourth")); // An earlier run has left it.
    for outdated in files_of(copy).iter().filter(|file| !wanted.contains(file)) {
        fs::remove_file(copy.join(outdated)).unwrap();
    }
    for file in wanted {
        let content = match ATTEMPTS.iter().find(|attempt| attempt.place() == file) {
            Some(attempt) => attempt.right_file().into_bytes(),
            None => fs::read(root().join(&file)).unwrap(),
        };
        let file = copy.join(file);
        if !fs::read(&file).is_ok_and(|old| old == content) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, content).unwrap();
        }
    }
}

fn cargo_test(clone: &Path, options: &[&str]) -> Outcome {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
    cargo.args(["test", "--offline"]).args(options).current_dir(clone);
    cargo.env("CARGO_TARGET_DIR", clone.join("target")).env_remove("RUST_BACKTRACE");
    Outcome::of_a_build(cargo.with(|it| it.env_remove("ATCODER")))
}

/// macOS may refuse it. The samples need no large stack, so they must be judged all the same.
fn with_a_refused_stack(work: impl FnOnce() -> Outcome + Send) -> Outcome {
    #[cfg(target_os = "linux")]
    return refusals::refusing_new_limits(work);
    #[cfg(not(target_os = "linux"))]
    work()
}

fn add_a_wrong_fourth_problem(clone: &Path) {
    fs::create_dir_all(clone.join("samples/fourth")).unwrap();
    fs::write(clone.join("samples/fourth/1.in"), "").unwrap();
    fs::write(clone.join("samples/fourth/1.out"), "Yes").unwrap();
    fs::write(clone.join("src/bin/fourth.rs"), r#"fn main() { println!("No") }"#).unwrap();
}

#[test]
fn a_usual_solution_passes_and_with_one_mistake_fails_on_a_named_sample() {
    let clone = lasting_folder("own-solutions");
    let in_use = File::create(clone.join("in-use")).unwrap();
    in_use.lock().unwrap();
    bring_up_to_date(&clone);
    let Outcome { status, stdout, stderr } = cargo_test(&clone, &[]);
    assert!(status == Some(0) && stdout.contains("largest_inputs ... ok"), "{stdout}{stderr}");
    assert!(!stderr.contains("unexpected_cfgs"), "{stderr}");

    // The first mistake fails a largest input too, which must not hide the samples.
    for attempt in &ATTEMPTS {
        fs::write(clone.join(attempt.place()), attempt.mistaken_file()).unwrap();
    }
    add_a_wrong_fourth_problem(&clone);
    let Outcome { status, stdout, stderr } = with_a_refused_stack(|| cargo_test(&clone, &[]));
    assert_eq!(status, Some(101), "{stdout}{stderr}");
    assert!(stdout.contains("program:  4 1\n  expected: a legal move, such as 1 4"), "{stdout}");
    let of_the_fourth = lines(r#"1.in": answer 1 is wrong/  expected: Yes/  found:    No"#);
    assert!(stdout.contains(&of_the_fourth), "{stdout}{stderr}");
    for Attempt { problem, complaint, .. } in ATTEMPTS {
        assert!(stdout.contains(&lines(complaint)), "{stdout}{stderr}");

        let Outcome { status, stdout, .. } = cargo_test(&clone, &[problem]);
        assert!(status == Some(101) && stdout.contains(&lines(complaint)), "{stdout}");
        let (_, ending) = stdout.rsplit_once("  expected:").unwrap();
        assert!(ending.contains(&format!("cargo judge test {problem}\n")), "{stdout}");
        assert_eq!(PROBLEMS.iter().filter(|&name| stdout.contains(name)).count(), 1, "{stdout}");
    }
}
