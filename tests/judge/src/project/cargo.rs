//! Runs one `cargo build`, and reads what the compiler said.

use crate::show::escape::printable;
use anyhow::{Context, Result};
use escargot::CargoBuild;
use escargot::format::Message;
use escargot::format::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The compiler's codes for an import, a path and an `extern crate` that it cannot resolve.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// The same codes serve for a misspelt item. Only these words say that it may be a crate.
const NO_CRATE: [&str; 4] =
    ["unlinked crate", "no external crate", "can't find crate", "list of imported crates"];

pub struct Build {
    /// `None` if the build failed.
    pub executable: Option<PathBuf>,
    /// The compiler's warnings and errors, and then cargo's own, safe to print.
    pub messages: String,
    pub errors: Vec<CompileError>,
}

pub struct CompileError {
    /// An error of syntax has none.
    pub code: Option<String>,
    /// The names that it says are unknown.
    pub unresolved: Vec<String>,
    /// The first of those that looks like a crate, and not like a slip or a missing `use`.
    missing_crate: Option<String>,
}

impl Build {
    /// Builds the package in `folder`.
    pub fn run(cargo: CargoBuild, folder: &Path) -> Result<Self> {
        let mut cargo = cargo.manifest_path(folder.join("Cargo.toml")).into_command();
        let output =
            cargo.args(["--quiet", "--color=never"]).output().context("cannot start cargo")?;
        let mut executable = None;
        let mut messages = String::new();
        let mut errors = Vec::new();
        for event in String::from_utf8_lossy(&output.stdout).lines() {
            match serde_json::from_str(event) {
                Ok(Message::CompilerArtifact(artifact)) => {
                    executable = artifact.executable.map(PathBuf::from).or(executable);
                }
                Ok(Message::CompilerMessage(said)) => {
                    messages += said.message.rendered.as_deref().unwrap_or_default();
                    if said.message.level == DiagnosticLevel::Error {
                        errors.push(CompileError::new(&said.message));
                    }
                }
                _ => {}
            }
        }
        messages += &String::from_utf8_lossy(&output.stderr);
        Ok(Self {
            executable: executable.filter(|_| output.status.success()),
            messages: messages.lines().map(printable).join("\n"),
            errors,
        })
    }

    /// The error shows the compiler's messages.
    pub fn into_executable(self, name: &str) -> Result<PathBuf> {
        self.executable.with_context(|| format!("{name} does not build\n{}", self.messages))
    }

    /// The first crate that the file names and the build lacks.
    pub fn missing_crate(&self) -> Option<&str> {
        self.errors.iter().find_map(|error| error.missing_crate.as_deref())
    }
}

impl CompileError {
    fn new(error: &Diagnostic) -> Self {
        let code = error.code.as_ref().map(|code| code.code.to_string());
        let mut unresolved = Vec::new();
        if code.as_deref().is_some_and(|code| UNRESOLVED.contains(&code)) {
            let in_backticks = error.message.split('`').skip(1).step_by(2);
            unresolved.extend(in_backticks.map(String::from));
        }
        let text = error.rendered.as_deref().unwrap_or_default();
        let speaks_of_a_crate = NO_CRATE.iter().any(|words| text.contains(words));
        // One error lists all that a `use` misses, and a path among those is an item.
        let mut crates = unresolved.iter().filter(|name| speaks_of_a_crate && !name.contains("::"));
        let missing_crate = crates.find(|name| !suggests_importing(error, name)).cloned();
        Self { code, unresolved, missing_crate }
    }
}

/// As it does for `io::stdin()` without `use std::io`.
fn suggests_importing(error: &Diagnostic, name: &str) -> bool {
    let places = error.children.iter().flat_map(|help| &help.spans);
    let mut suggestions = places.filter_map(|place| place.suggested_replacement.as_deref());
    suggestions.any(|code| code.contains(&format!("::{name};")))
}

/// Whether all the crates of the package in `folder` are on this machine.
pub fn has_downloaded_all(folder: &Path) -> Result<bool> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["fetch", "--offline", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    Ok(cargo.output().context("cannot start cargo")?.status.success())
}
