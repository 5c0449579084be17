//! What the tests share. The judge's suite uses it too, to hold the pasted builds to the same.
#![allow(dead_code, unused_imports)] // No test file needs all of it.

pub mod forms;
pub mod games;
pub mod largest;
mod running;
pub mod samples;
mod text;

pub use running::*;
pub use text::*;

/// Cargo's build of a solution. Cargo names it only to the tests of the root package.
pub use assert_cmd::cargo::cargo_bin as binary;

pub const PROBLEMS: [&str; 3] = ["agc014d", "cf1110g", "abc398e"];

pub fn solve(problem: &str, input: impl Into<Vec<u8>>) -> Outcome {
    Outcome::of(std::process::Command::new(binary(problem)), input)
}
