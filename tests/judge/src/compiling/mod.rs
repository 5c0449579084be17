//! Turns Rust into executables. It needs no clone.
//!
//! `pasted` builds a `submission` as `atcoder` or `codeforces` does, with the user's `rust`, and
//! keeps the result in the `store`. `cargo` runs cargo, and `build` is what a compiler said.

mod atcoder;
mod atcoder_crates;
mod build;
pub(crate) mod cargo;
mod codeforces;
pub mod pasted;
pub mod rust;
pub mod store;
pub mod submission;
