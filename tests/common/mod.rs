//! What the problems' rules ask of a solution. The judge's suite holds the pasted builds to it too.
#![allow(dead_code)] // No test file needs all of it.

pub mod cargo_build;
pub mod freshness;
pub mod games;
pub mod largest;
pub mod run;
pub mod sample_files;
pub mod samples;
pub mod solution;
#[cfg(unix)]
mod stack;
mod stderr;
pub mod trees;
