//! Every test, in one crate so that it links once. `cargo test NAME` runs one module.

mod common;
#[allow(dead_code, reason = "parts of it serve only the judge's commands")]
#[path = "../judge/games/mod.rs"]
mod games;

// The solutions.
mod bad_input;
mod input_forms;
mod large;
mod live;
mod paste;
mod properties;
mod samples;
mod search;

// The judge.
mod benchmark;
mod explain;
mod generators;
mod interactor;
#[cfg(target_os = "linux")]
mod left_overs;
mod strategies;
mod verdicts;
