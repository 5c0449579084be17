//! The executable that cargo made of a file in `src/bin`.

use super::freshness::ensure_current;
use super::solution::pointer_to_the_judge;
use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Cargo names its executables only to the root package's tests.
pub fn executable(problem: &str) -> PathBuf {
    let source = format!("src/bin/{problem}.rs");
    let executable = assert_cmd::cargo::cargo_bin(problem);
    let rebuild = || build_again(problem, &executable);
    if let Err(error) = ensure_current(Path::new(&source), &executable, rebuild) {
        panic!("{source} may not be the file that cargo built: save it and test again ({error})");
    }
    executable
}

fn build_again(problem: &str, executable: &Path) -> io::Result<()> {
    let output = command_that_builds(problem, executable)?.output()?;
    assert!(
        output.status.success(),
        "src/bin/{problem}.rs does not build\n{}\n{}",
        String::from_utf8_lossy(&output.stderr),
        pointer_to_the_judge(problem)
    );
    Ok(())
}

/// The executable lies in `TARGET_DIR/PROFILE`, or in `TARGET_DIR/TRIPLE/PROFILE` if cargo was given
/// a target. The tests' profile has the folder `debug`.
pub fn command_that_builds(problem: &str, executable: &Path) -> io::Result<Command> {
    let folder = executable.parent().unwrap();
    let profile =
        if folder.ends_with("debug") { "test".as_ref() } else { folder.file_name().unwrap() };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--offline", "--bin", problem]);
    cargo.arg("--profile").arg(profile);

    let mut target_dir = folder.parent().unwrap();
    if let Some(triple) = known_triples()?.lines().find(|triple| target_dir.ends_with(triple)) {
        cargo.args(["--target", triple]);
        target_dir = target_dir.parent().unwrap();
    }
    cargo.arg("--target-dir").arg(target_dir);
    Ok(cargo)
}

fn known_triples() -> io::Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let list = rustc.args(["--print", "target-list"]).output()?.stdout;
    Ok(String::from_utf8_lossy(&list).into())
}
