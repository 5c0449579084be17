//! Finds the judges' own Rust if rustup has it, and otherwise the one on the PATH.

use super::cache::Cache;
use super::environment;
use crate::show::escape::printable;
use anyhow::{Context, Result, bail, ensure};
use rustc_version::Version;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const OF_THE_JUDGES: Version = Version::new(1, 89, 0);
/// rustup keeps a toolchain under the name by which it was installed.
const NAMES_IN_RUSTUP: [&str; 2] = ["1.89.0", "1.89"];
pub const INSTALL: &str = "rustup toolchain install 1.89.0 --profile minimal";

pub struct Toolchain {
    pub version: Version,
    /// The target that this machine runs.
    pub host: String,
    sysroot: PathBuf,
}

impl Toolchain {
    pub fn find(cache: &Cache) -> Result<Self> {
        let needed = format!("a Rust file needs Rust 1.89 or later ({INSTALL})");
        let toolchain = Self::installed(cache.topmost_folder()).context(needed.clone())?;
        ensure!(toolchain.version >= OF_THE_JUDGES, "{needed}, and yours is {}", toolchain.version);
        Ok(toolchain)
    }

    fn installed(folder: &Path) -> Result<Self> {
        // Unlike `rustc +1.89.0`, this form downloads nothing.
        let through_rustup = NAMES_IN_RUSTUP.into_iter().find_map(|name| {
            ask("rustup".as_ref(), &["run", name, "rustc", "--print", "sysroot"], folder).ok()
        });
        let sysroot = PathBuf::from(match through_rustup {
            Some(sysroot) => sysroot,
            None => ask("rustc".as_ref(), &["--print", "sysroot"], folder)?,
        });
        let about = ask(&tool(&sysroot, "rustc"), &["-vV"], folder)?;
        let about = rustc_version::version_meta_for(&about)?;
        Ok(Self { version: about.semver, host: about.host, sysroot })
    }

    pub fn is_the_judges(&self) -> bool {
        self.version == OF_THE_JUDGES
    }

    pub fn rustc(&self) -> PathBuf {
        tool(&self.sysroot, "rustc")
    }

    /// Some distributions keep cargo apart from the compiler.
    pub(super) fn cargo(&self) -> PathBuf {
        Some(tool(&self.sysroot, "cargo")).filter(|it| it.exists()).unwrap_or("cargo".into())
    }

    pub fn clippy(&self) -> Option<PathBuf> {
        Some(tool(&self.sysroot, "clippy-driver")).filter(|it| it.exists())
    }

    /// For the judges' stack of 256 MB, where only the linker can give it.
    pub(super) fn stack_flag(&self) -> Option<&'static str> {
        match &self.host {
            host if host.ends_with("-windows-msvc") => Some("-Clink-arg=/STACK:268435456"),
            host if host.contains("-windows-") => Some("-Clink-arg=-Wl,--stack,268435456"),
            host if host.ends_with("-darwin") => Some("-Clink-arg=-Wl,-stack_size,0x10000000"),
            _ => None,
        }
    }
}

fn tool(sysroot: &Path, name: &str) -> PathBuf {
    sysroot.join("bin").join(name).with_extension(EXE_EXTENSION)
}

/// Returns what the program prints.
fn ask(program: &Path, arguments: &[&str], folder: &Path) -> Result<String> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).envs(environment::paths());
    command.env("RUSTUP_AUTO_INSTALL", "0");
    command.env_remove("RUSTUP_TOOLCHAIN"); // Under `cargo run`, it carries the folder's pin.
    let output = command.output().with_context(|| format!("cannot start {program:?}"))?;
    if !output.status.success() {
        // As from rustup without a toolchain.
        let complaint = String::from_utf8_lossy(&output.stderr);
        let first_line = printable(complaint.lines().next().unwrap_or_default());
        bail!("{program:?} failed: {first_line}");
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_and_macos_the_linker_is_asked_for_the_judges_stack() {
        let bytes = 256 << 20;
        for (host, flag) in [
            ("x86_64-pc-windows-msvc", Some(format!("-Clink-arg=/STACK:{bytes}"))),
            ("x86_64-pc-windows-gnu", Some(format!("-Clink-arg=-Wl,--stack,{bytes}"))),
            ("aarch64-apple-darwin", Some(format!("-Clink-arg=-Wl,-stack_size,{bytes:#x}"))),
            ("x86_64-unknown-linux-gnu", None),
        ] {
            let toolchain =
                Toolchain { version: OF_THE_JUDGES, host: host.into(), sysroot: PathBuf::new() };
            assert_eq!(toolchain.stack_flag(), flag.as_deref());
        }
    }
}
