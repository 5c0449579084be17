//! What the problems' rules ask of a solution. The judge's suite holds the pasted builds to it too.
#![allow(dead_code)] // No test file needs all of it.

pub mod answers;
pub mod games;
pub mod largest;
pub mod report;
pub mod run;
pub mod sample_files;
pub mod samples;
pub mod solution;
#[cfg(unix)]
mod stack;
mod stderr;
pub mod trees;

/// Those that the local judge knows. A user may add others.
pub const PROBLEMS: [&str; 3] = ["agc014d", "cf1110g", "abc398e"];
