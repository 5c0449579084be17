//! What came of one build, and what the compiler said. It depends on rustc's English.

use crate::show::escape::printable;
use anyhow::{Context, Result};
use escargot::format::diagnostic::{Diagnostic, DiagnosticLevel};
use std::path::PathBuf;

/// The compiler's codes for an import, a path and an `extern crate` that it cannot resolve.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// The same codes serve for a misspelt item. Only these words say that it may be a crate.
const NO_CRATE: [&str; 4] =
    ["unlinked crate", "no external crate", "can't find crate", "list of imported crates"];
/// The code for a `mod NAME;` without its file. `include!` and `#[path]` get only words.
const NO_MODULE: &str = "E0583";
const NO_FILE: &str = "couldn't read";

#[derive(Default)]
pub struct Build {
    /// `None` if the build failed.
    pub executable: Option<PathBuf>,
    pub errors: Vec<CompileError>,
    /// Warnings, errors and hints, safe to print.
    lines: Vec<String>,
}

pub struct CompileError {
    /// An error of syntax has none.
    pub code: Option<String>,
    /// The names that it says are unknown.
    pub unresolved: Vec<String>,
    pub wants_another_file: bool,
    /// Those of the names that look like a crate, and not like a slip or a missing `use`.
    missing_crates: Vec<String>,
}

impl Build {
    pub fn add_diagnostic(&mut self, diagnostic: &Diagnostic) {
        self.add_text(diagnostic.rendered.as_deref().unwrap_or_default());
        if diagnostic.level == DiagnosticLevel::Error {
            self.errors.push(CompileError::new(diagnostic));
        }
    }

    pub fn add_hint(&mut self, hint: &str) {
        self.add_text(&format!("hint: {hint}"));
    }

    pub fn add_text(&mut self, text: &str) {
        self.lines.extend(text.lines().map(printable));
    }

    pub fn messages(&self) -> String {
        self.lines.join("\n")
    }

    /// The error shows the compiler's messages.
    pub fn into_executable(self, name: &str) -> Result<PathBuf> {
        let messages = self.messages();
        self.executable.with_context(|| format!("{name} does not build\n{messages}"))
    }

    /// The crates that the file names and the build lacks.
    pub fn missing_crates(&self) -> impl Iterator<Item = &str> {
        self.errors.iter().flat_map(|error| &error.missing_crates).map(String::as_str)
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
        let crates = unresolved.iter().filter(|name| speaks_of_a_crate && !name.contains("::"));
        let missing_crates = crates.filter(|it| !suggests_importing(error, it)).cloned().collect();
        let wants_another_file =
            code.as_deref() == Some(NO_MODULE) || error.message.starts_with(NO_FILE);
        Self { code, unresolved, wants_another_file, missing_crates }
    }
}

/// As it does for `io::stdin()` without `use std::io`.
fn suggests_importing(error: &Diagnostic, name: &str) -> bool {
    let places = error.children.iter().flat_map(|help| &help.spans);
    let mut suggestions = places.filter_map(|place| place.suggested_replacement.as_deref());
    suggestions.any(|code| code.contains(&format!("::{name};")))
}
