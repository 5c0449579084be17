//! The clone around the current folder, if there is one: its samples and our solutions.

mod atcoder_crates;
pub mod builds;
mod cargo;
pub mod checkout;
#[path = "../../../common/freshness.rs"]
mod freshness;
pub mod pasted;
#[path = "../../../common/sample_files.rs"]
mod sample_files;
pub mod samples;
