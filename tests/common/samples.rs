//! Finds the pairs below a folder of samples, and holds a program to them.

use super::running::PATIENCE;
use assert_cmd::Command;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Hidden files are the system's or an editor's. The judge saves `failure-stderr` beside a pair.
pub fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "failure-stderr"
}

/// The `.in` of every pair, at any depth. Any other file is an error.
pub fn inputs_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut inputs = Vec::new();
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        let file = entry?.into_path();
        let input = file.with_extension("in");
        let answer = file.with_extension("out");
        let is_half = (file == input || file == answer) && input.is_file() && answer.is_file();
        if !is_half && !file.is_dir() {
            return Err(format!("{file:?}: not half of a pair NAME.in, NAME.out").into());
        }
        if is_half && file == input {
            inputs.push(input);
        }
    }
    if inputs.is_empty() {
        return Err(format!("{folder:?} has no samples").into());
    }
    Ok(inputs)
}

/// Compares token by token.
pub fn check_pair(program: &Path, input: &Path) -> Result<()> {
    let saved = fs::read(input.with_extension("out"))?;
    let (expected, ..) = encoding_rs::UTF_8.decode(&saved); // Follows a byte order mark.
    let run = Command::new(program).pipe_stdin(input)?.timeout(PATIENCE).output()?;
    let found = String::from_utf8_lossy(&run.stdout);
    if !run.status.success() || !found.split_whitespace().eq(expected.split_whitespace()) {
        return Err(format!("{input:?}: expected {expected:?}, got {run:?}").into());
    }
    Ok(())
}
