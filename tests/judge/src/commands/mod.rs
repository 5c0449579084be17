//! One file for each command. Each has `Options` and a `run`. One that judges returns the status.
//! `arguments` and `candidate` are parts of those options.

mod arguments;
pub mod bench;
pub mod candidate;
pub mod explain;
pub mod export;
pub mod generate;
pub mod interact;
pub mod play;
pub mod test;

// The exit statuses of every command but `interact`, which has testlib's.
pub const SUCCESS: u8 = 0;
pub const REJECTED: u8 = 1;
pub const WRONG_CALL: u8 = 2;
