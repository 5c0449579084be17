//! Turns a Rust file into an executable that depends on its text and its online judge, and on
//! nothing around it. It needs no clone.
//!
//! `pasted` builds a `submission` in a folder of the `cache`, with the flags of `atcoder` or
//! `codeforces`. The `file_compiler` calls rustc itself, so no configuration of cargo's can reach the
//! file, and a `compilation` is what came of that. Cargo only makes `libraries` of the
//! `atcoder_crates`. `toolchain` finds these tools, and `environment` says which variables they get.

mod atcoder;
mod atcoder_crates;
pub mod cache;
mod codeforces;
pub(crate) mod compilation;
pub(crate) mod environment;
mod file_compiler;
mod libraries;
pub mod pasted;
pub mod submission;
pub mod toolchain;
