//! The programs under test. Each is built once, in the clone that the tests run in.

use super::folders::{cache_directory, lasting_folder};
use super::running::Outcome;
use crate::shared::PROBLEMS;
use crate::shared::solution::Solution;
use escargot::CargoBuild;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tree_judge::compiling::cache::Cache;
use tree_judge::compiling::toolchain::Toolchain;
use tree_judge::definition::game::Game;
use tree_judge::problems::GAMES;
use tree_judge::project::builds;
use tree_judge::project::checkout::Checkout;

pub static CHECKOUT: LazyLock<Checkout> = LazyLock::new(|| Checkout::around_here().unwrap());
pub static CACHE: LazyLock<Cache> = LazyLock::new(|| Cache::below(&cache_directory()).unwrap());
pub static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| Toolchain::find(&CACHE).unwrap());
pub static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| example("tree-judge"));
pub static WRONG: LazyLock<PathBuf> = LazyLock::new(|| example("wrong"));

pub fn root() -> &'static Path {
    &CHECKOUT.root
}

pub fn game(name: &str) -> &'static Game {
    GAMES.into_iter().find(|game| game.name == name).unwrap()
}

pub fn example(name: &str) -> PathBuf {
    builds::example(&CHECKOUT, name).unwrap()
}

/// `wrong PROGRAM`, for the checks of a bare `cargo test`.
pub fn wrong(problem: &str, program: &str) -> Solution {
    let arguments = program.split(' ').map(String::from).collect();
    Solution { arguments, ..Solution::new(problem, &*WRONG) }
}

#[derive(Clone, Copy, Debug)]
pub enum BuildKind {
    Cargo,
    Pasted,
}

pub const BUILDS: [BuildKind; 2] = [BuildKind::Cargo, BuildKind::Pasted];

impl BuildKind {
    pub fn binary(self, problem: &str) -> &'static Path {
        static CARGO: LazyLock<[PathBuf; 3]> = LazyLock::new(|| PROBLEMS.map(with_overflow_checks));
        static PASTED: LazyLock<[PathBuf; 3]> = LazyLock::new(as_pasted);
        let index = PROBLEMS.iter().position(|&name| name == problem).unwrap();
        match self {
            Self::Cargo => &CARGO[index],
            Self::Pasted => &PASTED[index],
        }
    }
}

/// Cargo's build, which has the validator.
pub fn binary(problem: &str) -> &'static Path {
    BuildKind::Cargo.binary(problem)
}

fn with_overflow_checks(problem: &str) -> PathBuf {
    let checks = ["overflow-checks", "debug-assertions"];
    let settings =
        checks.map(|check| format!("--config=profile.test.package.tree-games.{check}=true"));
    cargo_build(problem, |cargo| cargo.profile("test").args(&settings))
}

pub fn cargo_build(problem: &str, with_options: impl Fn(CargoBuild) -> CargoBuild) -> PathBuf {
    let cargo = with_options(CargoBuild::new().package("tree-games").bin(problem));
    cargo.run().unwrap().path().into()
}

/// Each file without our library and without warnings, in a package like AtCoder's. Unlike the
/// judge's build, cargo's lasts from one run of the tests to the next.
fn as_pasted() -> [PathBuf; 3] {
    let mut manifest = String::from(
        r#"
        package = { name = "main", edition = "2024" }
        lints.rust.warnings = "deny"
        profile.release.lto = true
        [workspace]
        [dependencies]
        itertools = "=0.14.0"
        proconio = { version = "=0.5.0", features = ["derive"] }
        "#,
    );
    for problem in PROBLEMS {
        manifest +=
            &format!("[[bin]]\nname = {problem:?}\npath = {:?}\n", CHECKOUT.source(problem));
    }
    let package = lasting_folder("as-pasted");
    let turn = fs::File::create(package.join("in-use")).unwrap();
    turn.lock().unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    PROBLEMS.map(|problem| {
        let cargo = CargoBuild::new().manifest_path(package.join("Cargo.toml")).bin(problem);
        cargo.target_dir(package.join("target")).release().run().unwrap().path().into()
    })
}

impl BuildKind {
    pub fn solution(self, problem: &str) -> Solution {
        Solution::new(problem, self.binary(problem))
    }

    pub fn solve(self, problem: &str, input: impl Into<Vec<u8>>) -> Outcome {
        Outcome::of(Command::new(self.binary(problem)), input)
    }
}

/// With cargo's build, which has the validator.
pub fn solve(problem: &str, input: impl Into<Vec<u8>>) -> Outcome {
    BuildKind::Cargo.solve(problem, input)
}
