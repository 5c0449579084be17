//! What came of one call of the compiler, and what the compiler said. It depends on rustc's English.

use crate::show::escape::printable;
use anyhow::{Result, ensure};
use escargot::format::diagnostic::{Diagnostic, DiagnosticLevel};

/// The compiler's codes for an import, a path and an `extern crate` that it cannot resolve.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// The same codes serve for a misspelt item. Only these words say that it may be a crate.
const NO_CRATE: [&str; 4] =
    ["unlinked crate", "no external crate", "can't find crate", "list of imported crates"];
/// The code for a `mod NAME;` without its file. `include!` and `#[path]` get only words.
const NO_MODULE: &str = "E0583";
const NO_FILE: &str = "couldn't read";

pub struct Compilation {
    pub is_built: bool,
    pub wants_another_file: bool,
    pub errors: Vec<CompileError>,
    /// Warnings, errors and hints, safe to print.
    lines: Vec<String>,
}

pub struct CompileError {
    /// An error of syntax has none.
    pub code: Option<String>,
    /// The names that it says are unknown.
    pub unresolved: Vec<String>,
    /// Those of the names that look like a crate, and not like a slip or a missing `use`.
    missing_crates: Vec<String>,
}

impl Compilation {
    pub fn new(is_built: bool) -> Self {
        Self { is_built, wants_another_file: false, errors: Vec::new(), lines: Vec::new() }
    }

    pub fn add_diagnostic(&mut self, diagnostic: &Diagnostic) {
        self.add_text(diagnostic.rendered.as_deref().unwrap_or_default());
        if diagnostic.level == DiagnosticLevel::Error {
            let error = CompileError::new(diagnostic);
            self.wants_another_file |=
                error.code.as_deref() == Some(NO_MODULE) || diagnostic.message.starts_with(NO_FILE);
            self.errors.push(error);
        }
    }

    /// For a file that the compiler has taken, and its online judge would not.
    pub fn refuse(&mut self, reason: &str) {
        self.is_built = false;
        self.add_text(reason);
    }

    pub fn add_hint(&mut self, hint: &str) {
        self.add_text(&format!("hint: {hint}"));
    }

    pub fn add_text(&mut self, text: &str) {
        self.lines.extend(text.lines().map(printable));
    }

    /// The error shows the compiler's messages.
    pub fn ensure_built(&self, name: &str) -> Result<()> {
        ensure!(self.is_built, "{name} does not build\n{}", self.lines.join("\n"));
        Ok(())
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
        Self { code, unresolved, missing_crates }
    }
}

/// As it does for `io::stdin()` without `use std::io`.
fn suggests_importing(error: &Diagnostic, name: &str) -> bool {
    let places = error.children.iter().flat_map(|help| &help.spans);
    let mut suggestions = places.filter_map(|place| place.suggested_replacement.as_deref());
    suggestions.any(|code| code.contains(&format!("::{name};")))
}
