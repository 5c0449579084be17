//! Turns a Rust file into an executable that depends on its text and its online judge, and on
//! nothing around it. It needs no clone.
//!
//! `pasted` builds a `submission` in a folder of the `cache`, with the flags of `atcoder` or
//! `codeforces`. `rustc` compiles the file itself, so no configuration of cargo's can reach it, and
//! a `compilation` is what came of that. Cargo only makes `libraries` of the `atcoder_crates`.
//! `rust` finds these tools, and `environment` says which variables they get.

mod atcoder;
mod atcoder_crates;
pub mod cache;
mod codeforces;
pub(crate) mod compilation;
pub(crate) mod environment;
mod libraries;
pub mod pasted;
pub mod rust;
mod rustc;
pub mod submission;
