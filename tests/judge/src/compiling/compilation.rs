//! What came of one call of the compiler, and what the compiler said.
//!
//! Its wording changes between versions, so errors are known by their codes and by the text that they
//! point to. Only the hint on a missing crate needs words, and is lost if they change.

use crate::show::escape::printable;
use anyhow::{Result, ensure};
use escargot::format::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;

/// The compiler's code for an `extern crate` that it cannot find.
const NO_EXTERN_CRATE: &str = "E0463";
/// The same, with those for an import and a path that it cannot resolve.
const UNRESOLVED: [&str; 3] = [NO_EXTERN_CRATE, "E0432", "E0433"];
/// The last two serve for a misspelt item too. Only these words say that it may be a crate.
const NO_CRATE: [&str; 3] = ["unlinked crate", "no external crate", "list of imported crates"];
/// The code for a `mod NAME;` without its file. With `#[path]`, and for these macros, there is none.
const NO_MODULE: &str = "E0583";
const INCLUDING: [&str; 3] = ["include!", "include_str!", "include_bytes!"];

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
    /// If something is unknown, all words and paths among which its name may be.
    pub maybe_unresolved: Vec<String>,
    /// The unknown names that look like a crate, and not like a slip or a missing `use`.
    missing_crates: Vec<String>,
}

impl Compilation {
    pub fn new(is_built: bool) -> Self {
        Self { is_built, wants_another_file: false, errors: Vec::new(), lines: Vec::new() }
    }

    pub fn add_diagnostic(&mut self, diagnostic: &Diagnostic) {
        self.add_text(diagnostic.rendered.as_deref().unwrap_or_default());
        if diagnostic.level == DiagnosticLevel::Error {
            self.wants_another_file |= is_about_another_file(diagnostic);
            self.errors.push(CompileError::new(diagnostic));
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
        if !code.as_deref().is_some_and(|code| UNRESOLVED.contains(&code)) {
            return Self { code, maybe_unresolved: Vec::new(), missing_crates: Vec::new() };
        }
        let mut text = marked_source(error);
        // A name that a crate's macro has made up stands only in the message. If the message quotes
        // the source, its other words are no crates: it names `num` for a slip in `std::num`.
        if !error.message.contains(&format!("`{text}`")) {
            text += &format!(" {}", error.message);
        }
        let words = text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let maybe_unresolved = words.map(|word| word.trim_matches(':').into()).collect();
        Self { code, maybe_unresolved, missing_crates: missing_crates(error) }
    }
}

/// The text that the error points to.
fn marked_source(error: &Diagnostic) -> String {
    let lines = error.spans.iter().filter(|span| span.is_primary).flat_map(|span| &span.text);
    let mut parts = lines.map(|line| {
        let up_to_the_end = line.text.chars().take(line.highlight_end.saturating_sub(1));
        up_to_the_end.skip(line.highlight_start.saturating_sub(1)).collect::<String>()
    });
    parts.join(" ")
}

fn is_about_another_file(error: &Diagnostic) -> bool {
    if let Some(code) = &error.code {
        return code.code == NO_MODULE;
    }
    let source = marked_source(error);
    let is_module = source.ends_with(';') && source.split_whitespace().contains("mod");
    is_module || INCLUDING.iter().any(|name| source.trim_start_matches("std::").starts_with(name))
}

fn missing_crates(error: &Diagnostic) -> Vec<String> {
    let text = error.rendered.as_deref().unwrap_or_default();
    let is_about_a_crate = error.code.as_ref().is_some_and(|code| code.code == NO_EXTERN_CRATE)
        || NO_CRATE.iter().any(|words| text.contains(words));
    let in_backticks = error.message.split('`').skip(1).step_by(2);
    // One error lists all that a `use` misses, and a path among those is an item.
    let crates = in_backticks.filter(|name| is_about_a_crate && !name.contains("::"));
    crates.filter(|name| !suggests_importing(error, name)).map(String::from).collect()
}

/// As it does for `io::stdin()` without `use std::io`.
fn suggests_importing(error: &Diagnostic, name: &str) -> bool {
    let places = error.children.iter().flat_map(|help| &help.spans);
    let mut suggestions = places.filter_map(|place| place.suggested_replacement.as_deref());
    suggestions.any(|code| code.contains(&format!("::{name};")))
}

#[cfg(test)]
mod tests;
