//! `tree-judge test PROBLEM FILE` judges a Rust file where it lies, as it now stands.

use crate::common::*;
use std::fs;
use std::process::Command;
use tree_judge::project::builds;
use tree_judge::project::checkout::Checkout;
use walkdir::WalkDir;

fn printing(answer: &str) -> String {
    format!("fn main() {{ println!({answer:?}) }}")
}

fn first_line(call: Command) -> String {
    let Outcome { stdout, stderr, .. } = Outcome::of_a_build(call);
    stdout.lines().next().unwrap_or(&stderr).into()
}

#[test]
fn a_wrong_file_gets_a_small_input_that_fails_again_and_only_target_is_written() {
    let name = "my contest/1110-g.v2.RS";
    let folder = folder_with(&[(name, r#"fn main() { panic!("unfinished") }"#)]);
    let call = installed(&folder, "test cf1110g --time-limit 30").with(|it| it.arg(name));
    let report = assert_rejected(call, "runtime error");
    assert!(report.contains("input:\n  1\n  1\n  N\n"), "{report}");
    assert!(report.contains(&format!("{name}:1:")), "{report}");

    let repeat = in_shell(line_after("repeat:", &report)).with(|it| it.current_dir(&folder));
    assert_rejected(repeat, "runtime error");
    let all = WalkDir::new(&folder).into_iter().filter_entry(|it| it.file_name() != "target");
    assert_eq!(all.count(), 3, "the two folders and the file");
}

#[test]
fn a_file_is_judged_by_its_text_whatever_its_date_and_byte_order_mark() {
    let folder = folder_with_file("");
    let file = folder.path().join("e.rs");
    // As Windows PowerShell saves it.
    fs::write(&file, utf16(DRAW, u16::to_le_bytes)).unwrap();
    assert_eq!(first_line(test_file("cf1110g", &folder)), "accepted: 1 input");
    fs::write(&file, printing("Drew")).unwrap();
    let written = fs::File::options().write(true).open(&file).unwrap();
    written.set_modified(std::time::UNIX_EPOCH).unwrap();
    let verdict = first_line(test_file("cf1110g", &folder));
    assert_eq!(verdict, r#"wrong answer: expected Draw, found "Drew""#);
}

#[test]
fn mending_the_file_does_not_change_the_program_of_a_judge_that_is_running() {
    let signs = tempfile::tempdir().unwrap();
    let [started, go] = ["started", "go"].map(|name| signs.path().join(name));
    let waits_and_errs = format!(
        r#"fn main() {{
            std::fs::write({started:?}, "").unwrap();
            while !std::fs::exists({go:?}).unwrap() {{
                std::thread::sleep(std::time::Duration::from_millis(10));
            }}
            println!("White");
        }}"#
    );
    let clone = clone_with(&[("src/bin/cf1110g.rs", &waits_and_errs), ("given.in", "1 1 N")]);
    let call = || installed(&clone, "test cf1110g --input given.in --time-limit 800");
    let mut first = Live::start(call());
    wait_until("started", || started.exists());

    fs::write(clone.path().join("src/bin/cf1110g.rs"), printing("Draw")).unwrap();
    assert_eq!(first_line(call()), "accepted: 1 input");
    fs::write(go, "").unwrap();
    assert!(first.hear().starts_with("wrong answer"));
    assert_eq!(first.hear(), "from given.in");
    assert!(!first.hear().contains("at random"), "the failure has repeated");
}

#[test]
fn a_later_build_by_cargo_does_not_change_the_program_of_a_benchmark() {
    let manifest = "package = { name = 'tree-games', edition = '2024' }\n[workspace]";
    let clone = folder_with(&[("Cargo.toml", manifest), ("src/bin/a.rs", &printing("first"))]);
    let checkout = Checkout { root: clone.path().into() };
    let first = builds::under_cargo(&checkout, "a", &CACHE).unwrap();
    fs::write(checkout.source("a"), printing("second")).unwrap();
    let second = builds::under_cargo(&checkout, "a", &CACHE).unwrap();
    assert!(fs::read(first.executable()).unwrap() != fs::read(second.executable()).unwrap());
    assert_eq!(Outcome::of(Command::new(first.executable()), ""), Outcome::success("first"));
}

#[test]
fn what_is_no_rust_file_gets_one_line() {
    let folder = folder_with(&[("e.rs", ""), ("a.out", ""), ("contest/e.rs", "")]);
    let python = if cfg!(windows) { "py" } else { "python3" };
    for (arguments, message) in [
        ("f.rs", "cannot read f.rs"),
        ("contest", "contest is a folder"),
        ("e.rs -- ./a.out", "one Rust file, or else a command after --"),
        ("e.rs contest/e.rs", "one Rust file, or else a command after --"),
        ("main.cpp", "compile it, and give the command that runs it"),
        ("main.cpp", " test agc014d -- ./a.out"),
        ("main.py", &format!(" test agc014d -- {python} main.py")),
        ("./a.out", " test agc014d -- ./a.out"),
        ("a.out", &format!(" test agc014d -- .{}a.out", std::path::MAIN_SEPARATOR)),
        ("python3 main.py", r#""python3"; add -- before"#),
        ("--jobs 1 java -Xss256m Main", r#""java"; add -- before"#),
        ("-- e.rs", "name it without the --"),
    ] {
        assert_wrong_call(installed(&folder, &format!("test agc014d {arguments}")), message);
    }
    assert!(!folder.path().join("target").exists());
}
