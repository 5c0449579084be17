//! The clone around the current folder, if there is one: its samples and our solutions. Without
//! one, the judge has its own copies.

pub mod builds;
mod cargo;
pub mod checkout;
#[path = "../../../common/sample_files.rs"]
mod sample_files;
pub mod samples;
