//! The clone around the current folder, if there is one: its samples and our solutions.

pub mod builds;
mod cargo;
pub mod checkout;
#[path = "../../../common/sample_files.rs"]
mod sample_files;
pub mod samples;
