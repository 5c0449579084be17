//! Starts, limits and measures a program.
//!
//! The judge (`program`) starts a copy of itself (`supervisor`), which starts the program and
//! watches it and its children (`family`, `meter`). `protocol` is what the two tell each other.

mod cannot_start;
mod family;
mod meter;
pub mod program;
pub mod protocol;
mod stderr;
pub mod supervisor;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
