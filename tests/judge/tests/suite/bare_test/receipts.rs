//! When a file is built again, with a stand-in for cargo, and where the real cargo puts it.

use crate::common::*;
use crate::shared::cargo_build::command_that_builds;
use crate::shared::freshness::ensure_current;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

struct Project {
    folder: TempDir,
}

impl Project {
    /// Cargo has built it, but no test has run.
    fn built() -> Self {
        let project = Self { folder: folder_with(&[("src/bin/a.rs", "first")]) };
        project.compile(SystemTime::now() + Duration::from_secs(60));
        project
    }

    fn source(&self) -> PathBuf {
        self.folder.path().join("src/bin/a.rs")
    }

    fn executable(&self) -> PathBuf {
        self.folder.path().join("a")
    }

    /// A chosen date keeps the tests independent of how fine the file system's clock is.
    fn compile(&self, date: SystemTime) {
        fs::write(self.executable(), fs::read(self.source()).unwrap()).unwrap();
        File::options().write(true).open(self.executable()).unwrap().set_modified(date).unwrap();
    }

    fn is_built_again(&self) -> bool {
        let mut is_built = false;
        let rebuild = || {
            is_built = true;
            self.compile(SystemTime::now());
            io::Result::Ok(())
        };
        ensure_current(&self.source(), &self.executable(), rebuild).unwrap();
        is_built
    }
}

#[test]
fn what_cargo_has_just_built_is_trusted() {
    let project = Project::built();
    assert!(!project.is_built_again());
    fs::write(project.source(), "second").unwrap();
    project.compile(SystemTime::now() + Duration::from_secs(60));
    assert!(!project.is_built_again());
}

#[test]
fn the_same_text_with_another_date_is_the_same_file() {
    let project = Project::built();
    assert!(!project.is_built_again());
    project.compile(SystemTime::UNIX_EPOCH);
    write_with_an_old_date(&project.source(), "first");
    assert!(!project.is_built_again());
}

#[test]
fn another_text_is_built_once_whatever_the_dates_say() {
    let project = Project::built();
    assert!(!project.is_built_again());
    write_with_an_old_date(&project.source(), "second");
    assert!(project.is_built_again());
    assert!(!project.is_built_again());
}

#[test]
fn a_file_that_came_after_a_build_that_no_test_saw_is_built() {
    let project = Project::built();
    project.compile(SystemTime::now() - Duration::from_secs(60));
    write_with_an_old_date(&project.source(), "second");
    assert!(project.is_built_again());
}

#[test]
fn a_build_that_changes_nothing_is_an_error_each_time() {
    let project = Project::built();
    assert!(!project.is_built_again());
    write_with_an_old_date(&project.source(), "second");
    for _ in 0..2 {
        let idle = || io::Result::Ok(());
        assert!(ensure_current(&project.source(), &project.executable(), idle).is_err());
    }
}

#[test]
fn with_a_target_set_the_executable_is_built_again_in_its_place() {
    let manifest = "package = { name = 'a', edition = '2024' }\n[workspace]";
    let package = folder_with(&[("Cargo.toml", manifest), ("src/main.rs", "fn main() {}")]);
    let triple = RUST.host.clone();
    let executable = package.path().join(format!("target/{triple}/debug/a{EXE_SUFFIX}"));
    let mut cargo = command_that_builds("a", &executable).unwrap();
    cargo.current_dir(&package).env("CARGO_BUILD_TARGET", &triple);
    let outcome = Outcome::of_a_build(cargo);
    assert!(outcome.status == Some(0) && executable.exists(), "{outcome:?}");
}
