//! Has cargo build a program of the clone.

use super::checkout::Checkout;
use crate::compiling::compilation::Compilation;
use anyhow::{Context, Result};
use escargot::format::Message;
use std::path::PathBuf;
use std::process::Command;

/// Returns the executable. The error has the compiler's messages.
pub fn build(checkout: &Checkout, name: &str, options: &[&str]) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--color=never", "--message-format=json"]).args(options);
    cargo.arg("--manifest-path").arg(checkout.root.join("Cargo.toml"));
    let output = cargo.output().context("cannot start cargo")?;

    let mut compilation = Compilation::new(output.status.success());
    let mut executable = None;
    for event in String::from_utf8_lossy(&output.stdout).lines() {
        match serde_json::from_str(event) {
            Ok(Message::CompilerArtifact(artifact)) => {
                executable = artifact.executable.map(PathBuf::from).or(executable);
            }
            Ok(Message::CompilerMessage(said)) => compilation.add_diagnostic(&said.message),
            _ => {}
        }
    }
    compilation.add_text(&String::from_utf8_lossy(&output.stderr));
    compilation.ensure_built(name)?;
    executable.with_context(|| format!("cargo names no executable for {name}"))
}
