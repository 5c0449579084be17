//! Starts, limits and measures a program.
//!
//! The judge (`program`) starts a copy of itself (`supervisor`), and `protocol` is what the two
//! tell each other. The supervisor starts the program in a `group`, with a `feed` of input and a
//! `capture` of output, has a `monitor` take snapshots of it, and adds them up in a `meter`. Group and
//! monitor depend on the system.

pub mod background;
mod cannot_start;
pub mod capture;
mod feed;
pub mod language;
pub mod meter;
pub mod program;
pub mod program_files;
pub mod protocol;
#[cfg(unix)]
#[path = "../../../common/stack.rs"]
mod stack;
#[path = "../../../common/stderr.rs"]
pub mod stderr;
pub mod supervisor;

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
pub mod group;
#[cfg_attr(target_os = "linux", path = "monitor_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "monitor_other.rs")]
pub mod monitor;
