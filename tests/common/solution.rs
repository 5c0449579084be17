//! Starts a program as its online judge would.

use super::run::Run;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Turns a hang into a failure. It is no time limit: `cargo judge test` has that.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Solution {
    pub problem: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub patience: Duration,
}

impl Solution {
    pub fn new(problem: &str, program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        Self { problem: problem.into(), program, arguments: Vec::new(), patience: PATIENCE }
    }

    /// The binary of `src/bin/PROBLEM.rs`. Cargo names it only to the root package's tests.
    pub fn built_by_cargo(problem: &str) -> Self {
        #[cfg(unix)] // On Windows the linker sets it: see .cargo/config.toml.
        ask_for_the_judges_stack();
        Self::new(problem, assert_cmd::cargo::cargo_bin(problem))
    }

    /// The input comes as a file, since a program may ask for its size or map it.
    pub fn start_on(&self, input: &str) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        file.rewind().unwrap();
        self.start(file.into())
    }

    pub fn start(&self, stdin: Stdio) -> Run {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env_remove("RUST_BACKTRACE");
        // A template may print debug output unless it finds this variable of AtCoder's.
        match self.problem.as_str() {
            "agc014d" | "abc398e" => command.env("ATCODER", "1"),
            _ => command.env_remove("ATCODER"),
        };
        Run::start(command, stdin, self.patience)
    }
}

#[cfg(unix)]
fn ask_for_the_judges_stack() {
    const JUDGES_STACK: u64 = 256 << 20;
    if let Some(cap) = super::stack::raise_limit(JUDGES_STACK) {
        // This shows only if the test fails.
        println!("note: this system caps the stack at {} KB; a judge gives 256 MB", cap >> 10);
    }
}
