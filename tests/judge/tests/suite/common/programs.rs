//! The programs under test. Each is built once, in the clone that the tests run in.

use super::folders::cache_directory;
use super::running::Outcome;
use crate::shared::PROBLEMS;
use crate::shared::solution::Solution;
use escargot::CargoBuild;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tree_judge::compiling::cache::{BuildFolder, Cache};
use tree_judge::compiling::pasted::{self, Purpose};
use tree_judge::compiling::toolchain::Toolchain;
use tree_judge::definition::game::Game;
use tree_judge::problems::GAMES;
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
    let cargo = CargoBuild::new().package("tree-judge").example(name).profile("test");
    cargo.run().unwrap().path().into()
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
        static PASTED: LazyLock<[BuildFolder; 3]> = LazyLock::new(|| PROBLEMS.map(by_the_judge));
        let index = PROBLEMS.iter().position(|&name| name == problem).unwrap();
        match self {
            Self::Cargo => &CARGO[index],
            Self::Pasted => PASTED[index].executable(),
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

/// As `test` builds it, but a warning is an error.
fn by_the_judge(problem: &str) -> BuildFolder {
    let mut file = CHECKOUT.submission(problem).unwrap();
    file.text.insert_str(0, "#![deny(warnings)] ");
    pasted::build(&file, game(problem).site, Purpose::Verdict, &TOOLCHAIN, &CACHE).unwrap()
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
