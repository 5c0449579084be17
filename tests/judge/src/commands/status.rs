//! The exit statuses of every command but `interact`, which has testlib's.

pub const SUCCESS: u8 = 0;
pub const REJECTED: u8 = 1;
pub const WRONG_CALL: u8 = 2;
