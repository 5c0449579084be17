//! A program under test, on the terms of its problem's rules.

use super::cargo_build;
use super::run::{Fault, Run, escaped};
use itertools::Itertools;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Those that the local judge knows. A user may add others.
pub const PROBLEMS: [&str; 3] = ["agc014d", "cf1110g", "abc398e"];
/// Turns a hang into a failure. It is no time limit: `cargo judge test` has that.
const PATIENCE: Duration = Duration::from_secs(30);
/// Of each answer, a message shows this many tokens.
pub const TOKENS_SHOWN: usize = 12;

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

    /// Cargo's build of `src/bin/PROBLEM.rs`, made again if cargo has missed that file.
    pub fn in_src_bin(problem: &str) -> Self {
        #[cfg(unix)] // On Windows the linker sets it: see .cargo/config.toml.
        ask_for_the_judges_stack();
        Self::new(problem, cargo_build::executable(problem))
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

    /// The input comes as a file, since a program may ask for its size or map it.
    pub fn check_output(&self, input: &str, expected: &str) -> Result<(), Fault> {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        file.rewind().unwrap();
        let expected = expected.split_whitespace().map(String::from).collect_vec();
        let mut run = self.start(file.into());
        let mut found = run.next_tokens(expected.len() + TOKENS_SHOWN);
        // Codeforces skips a byte order mark.
        if let Some(first) = found.first_mut().filter(|_| self.problem == "cf1110g") {
            *first = first.trim_start_matches('\u{FEFF}').into();
        }

        let agreeing = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
        let mistake = (found != expected).then(|| format!("answer {} is wrong", agreeing + 1));
        let [expected, found] = [expected, found].map(|tokens| excerpt(&tokens, agreeing));
        run.verdict(mistake, &format!("  expected: {expected}\n  found:    {found}"))
    }
}

/// The last line of a failure. A file may fail here and still be right as its judge builds it.
pub fn pointer_to_the_judge(problem: &str) -> String {
    if !PROBLEMS.contains(&problem) {
        return String::new();
    }
    format!("To build and test the file as its online judge does: cargo judge test {problem}\n")
}

/// The tokens around an index.
pub fn excerpt(tokens: &[String], index: usize) -> String {
    if tokens.is_empty() {
        return "(nothing)".into();
    }
    let start = index.saturating_sub(TOKENS_SHOWN / 2);
    let end = tokens.len().min(start + TOKENS_SHOWN);
    let before = if start > 0 { "... " } else { "" };
    let after = if end < tokens.len() { " ..." } else { "" };
    format!("{before}{}{after}", escaped(&tokens[start..end].join(" ")))
}

#[cfg(unix)]
fn ask_for_the_judges_stack() {
    const JUDGES_STACK: u64 = 256 << 20;
    if let Some(cap) = super::stack::raise_limit(JUDGES_STACK) {
        // This shows only if the test fails.
        println!("note: this system caps the stack at {} KB; a judge gives 256 MB", cap >> 10);
    }
}
