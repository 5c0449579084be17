//! The clone around the current folder, if there is one: its samples and our solutions.

pub mod builds;
pub mod checkout;
pub mod samples;
