//! Each file builds alone, the way its judge builds it, with the `rustc` on the PATH.

use crate::common::root;
use crate::samples::complaints;
use assert_cmd::Command;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

const ATCODER_MANIFEST: &str = r#"
[package]
name = "PROBLEM"
version = "0.0.0"
edition = "2024"

[dependencies]
itertools = "=0.14.0"
proconio = "=0.5.0"

[profile.release]
lto = true

[workspace]
"#;

fn source(problem: &str) -> String {
    fs::read_to_string(root().join(format!("src/bin/{problem}.rs"))).unwrap()
}

/// A folder whose only source is the pasted file, `src/main.rs`.
fn paste(problem: &str, judge: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(judge).join(problem);
    let (main, text) = (folder.join("src/main.rs"), source(problem));
    // Left alone, an unchanged file is not compiled again.
    if !fs::read_to_string(&main).is_ok_and(|old| old == text) {
        fs::create_dir_all(folder.join("src")).unwrap();
        fs::write(main, text).unwrap();
    }
    folder
}

fn build_with_cargo(problem: &str, profile: &str) -> PathBuf {
    let folder = paste(problem, &format!("atcoder-{profile}"));
    fs::write(folder.join("Cargo.toml"), ATCODER_MANIFEST.replace("PROBLEM", problem)).unwrap();
    // Our lock file names versions that are already downloaded.
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let build = ["build", "--offline", "--target-dir", "../target", "--profile", profile];
    Command::new(env!("CARGO")).args(build).current_dir(&folder).assert().success();
    let subfolder = if profile == "dev" { "debug" } else { profile };
    folder.join(format!("../target/{subfolder}/{problem}{EXE_SUFFIX}"))
}

fn assert_passes_the_samples(program: &Path, problem: &str) {
    assert_eq!(complaints(program, &root().join("samples").join(problem)), [""; 0]);
}

#[test]
fn on_atcoder() {
    for problem in ["agc014d", "abc398e"] {
        assert_passes_the_samples(&build_with_cargo(problem, "release"), problem);
    }
}

#[test]
fn on_codeforces() {
    for edition in ["2021", "2024"] {
        let folder = paste("cf1110g", &format!("codeforces-{edition}"));
        let flags = ["--edition", edition, "-O", "--cfg", "ONLINE_JUDGE", "-D", "warnings"];
        Command::new("rustc")
            .args(flags)
            .arg("src/main.rs")
            .current_dir(&folder)
            .assert()
            .success();
        assert_passes_the_samples(&folder.join(format!("main{EXE_SUFFIX}")), "cf1110g");
    }
}

#[cfg(unix)]
#[test]
fn the_longest_path_fits_a_small_stack_in_a_debug_build() {
    use crate::{common::Outcome, large::path};
    use nix::sys::resource::{Resource::RLIMIT_STACK, setrlimit};
    use std::os::unix::process::CommandExt;
    for (problem, input, answer) in [
        ("agc014d", path(100_000), "Second"),
        ("cf1110g", format!("1\n{}{}", path(500_000), "N".repeat(500_000)), "Draw"),
        ("abc398e", path(100) + "-1 -1", "First/1 4"),
    ] {
        let mut command = std::process::Command::new(build_with_cargo(problem, "dev"));
        // SAFETY: setrlimit is one system call, which is allowed between fork and exec.
        unsafe { command.pre_exec(|| Ok(setrlimit(RLIMIT_STACK, 256 << 10, 256 << 10)?)) };
        assert_eq!(Outcome::of(&mut command.into(), input), Outcome::success(answer), "{problem}");
    }
}
