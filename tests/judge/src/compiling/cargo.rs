//! Runs cargo.

use super::build::Build;
use anyhow::{Context, Result};
use escargot::format::Message;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A quiet call for the package in `folder`.
pub fn cargo(subcommand: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet", "--color=never"]);
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    cargo
}

/// Runs a `cargo build`, or a `cargo rustc` with flags for its one executable.
pub fn build(mut cargo: Command, flags: &[&str]) -> Result<Build> {
    cargo.args(["--message-format=json", "--"]).args(flags);
    let output = cargo.output().context("cannot start cargo")?;
    let mut build = Build::default();
    let mut executable = None;
    for event in String::from_utf8_lossy(&output.stdout).lines() {
        match serde_json::from_str(event) {
            Ok(Message::CompilerArtifact(artifact)) => {
                executable = artifact.executable.map(PathBuf::from).or(executable);
            }
            Ok(Message::CompilerMessage(said)) => build.add_diagnostic(&said.message),
            _ => {}
        }
    }
    build.add_text(&String::from_utf8_lossy(&output.stderr));
    build.executable = executable.filter(|_| output.status.success());
    Ok(build)
}

/// Whether all the crates that the package in `folder` needs for a target are on this machine.
pub fn has_downloaded_all(folder: &Path, target: &str) -> Result<bool> {
    let output = cargo("fetch", folder).args(["--offline", "--target", target]).output();
    Ok(output.context("cannot start cargo")?.status.success())
}
