//! The Rust that the user has installed.

use crate::show::escape::printable;
use anyhow::{Context, Result};
use std::env;
use std::process::Command;

const NO_RUST: &str = "a Rust file needs Rust 1.89 or later on the PATH";

#[derive(Hash)]
pub struct Rust {
    pub release: String,
    /// The target that this machine runs.
    pub host: String,
}

impl Rust {
    pub fn find() -> Result<Self> {
        let output =
            rustc().arg("-vV").output().context(format!("{NO_RUST}: cannot start rustc"))?;
        let version = String::from_utf8_lossy(&output.stdout);
        let field = |name| version.lines().find_map(|line| line.strip_prefix(name));
        let (release, host) = field("release: ").zip(field("host: ")).with_context(|| {
            // As from rustup without a toolchain.
            let complaint = String::from_utf8_lossy(&output.stderr);
            let first_line = printable(complaint.lines().next().unwrap_or_default());
            format!("{NO_RUST}: rustc -vV failed: {first_line}")
        })?;
        Ok(Self { release: release.into(), host: host.into() })
    }

    /// For the judges' stack of 256 MB. On Windows only the linker can give it.
    pub(super) fn stack_flag(&self) -> Option<&'static str> {
        match self.host.split_once("-windows-")? {
            (_, "msvc") => Some("-Clink-arg=/STACK:268435456"),
            _ => Some("-Clink-arg=-Wl,--stack,268435456"),
        }
    }
}

pub(super) fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_linker_is_asked_for_the_judges_stack() {
        let flag = |host: &str| Rust { release: "1.89.0".into(), host: host.into() }.stack_flag();
        let bytes = 256 << 20;
        assert_eq!(flag("x86_64-pc-windows-msvc"), Some(&*format!("-Clink-arg=/STACK:{bytes}")));
        let for_mingw = format!("-Clink-arg=-Wl,--stack,{bytes}");
        assert_eq!(flag("x86_64-pc-windows-gnu"), Some(&*for_mingw));
        assert_eq!(flag("aarch64-apple-darwin"), None);
    }
}
