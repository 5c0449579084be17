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

/// The executable lies in `TARGET_DIR/PROFILE`, and the tests' profile has the folder `debug`.
fn build_again(problem: &str, executable: &Path) -> io::Result<()> {
    let folder = executable.parent().unwrap();
    let profile =
        if folder.ends_with("debug") { "test".as_ref() } else { folder.file_name().unwrap() };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--offline", "--bin", problem]);
    cargo.arg("--profile").arg(profile);
    cargo.arg("--target-dir").arg(folder.parent().unwrap());
    let output = cargo.output()?;
    assert!(
        output.status.success(),
        "src/bin/{problem}.rs does not build\n{}\n{}",
        String::from_utf8_lossy(&output.stderr),
        pointer_to_the_judge(problem)
    );
    Ok(())
}
