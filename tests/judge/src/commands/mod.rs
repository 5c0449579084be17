//! One file for each command. Each has its `Options` and a `run` that returns the exit status.

pub mod arguments;
pub mod bench;
pub mod explain;
pub mod export;
pub mod generate;
pub mod interact;
pub mod play;
pub mod status;
pub mod test;
