//! Each file builds alone, the way its judge builds it, with the Rust that runs the tests.

use crate::common::*;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;
use tree_judge::problems::GAMES;
use tree_judge::project::builds;

fn assert_passes_the_samples(program: &Path, problem: &str) {
    let mut passed = 0;
    let files = files_in(root().join("samples").join(problem));
    for input in files.iter().filter(|file| file.extension().is_some_and(|end| end == "in")) {
        let text = fs::read(input).unwrap();
        let expected = fs::read(input.with_extension("out")).unwrap();
        // A user's own sample may be saved in a form that only the validator reads.
        if text.is_ascii() && expected.is_ascii() {
            let Outcome { status, stdout, .. } = Outcome::of(Command::new(program), text);
            let expected = str::from_utf8(&expected).unwrap().split_whitespace();
            assert!(status == Some(0) && stdout.split_whitespace().eq(expected), "{input:?}");
            passed += 1;
        }
    }
    assert!(passed > 0);
}

#[test]
fn as_a_package_of_one_file_without_warnings() {
    for game in GAMES {
        assert_passes_the_samples(Build::Pasted.binary(game.name), game.name);
        // Cargo repeats the warnings of a build that it has already done.
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
        cargo.args(["build", "--offline", "--release", "--target-dir", "../target"]);
        cargo.current_dir(builds::pasted_package(&CHECKOUT, game));
        let Outcome { status, stderr, .. } = Outcome::of(cargo, "");
        assert!(status == Some(0) && !stderr.contains("warning"), "{stderr}");
    }
}

#[test]
fn with_bare_rustc_as_on_codeforces() {
    for edition in ["2021", "2024"] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(CHECKOUT.source("cf1110g"), folder.path().join("main.rs")).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "-O", "--cfg", "ONLINE_JUDGE", "-D", "warnings"]);
        rustc.arg("main.rs").current_dir(&folder);
        let built = Outcome::of(rustc, "");
        assert_eq!(built.status, Some(0), "{}", built.stderr);
        let program = folder.path().join(format!("main{EXE_SUFFIX}"));
        assert_passes_the_samples(&program, "cf1110g");
    }
}

#[cfg(unix)] // On Windows, only the linker sets the stack's size.
#[test]
fn the_longest_path_fits_a_small_stack_in_a_debug_build() {
    for (problem, input, answer) in [
        ("agc014d", path(100_000), "Second"),
        ("cf1110g", format!("1\n{}{}", path(500_000), "N".repeat(500_000)), "Draw"),
        ("abc398e", path(100) + "-1 -1", "First/1 4"),
    ] {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -s 256 && exec "$0""#]);
        command.arg(builds::pasted(&CHECKOUT, game(problem), "dev").unwrap());
        assert_eq!(Outcome::of(command, input), Outcome::success(answer), "{problem}");
    }
}

#[test]
fn the_files_are_short_and_ascii() {
    for (problem, most_lines) in [("agc014d", 90), ("cf1110g", 130), ("abc398e", 100)] {
        let text = fs::read_to_string(CHECKOUT.source(problem)).unwrap();
        assert!(text.is_ascii() && text.lines().count() <= most_lines, "{problem}");
    }
}
