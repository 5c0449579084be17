//! Finds a problem's samples, at any depth below its folder.

use crate::show::shell;
use crate::show::stdout::note;
use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry, File};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Each `NAME.in`. The judge finds the answers itself, so it needs no `NAME.out`.
pub fn on_disk(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut inputs = Vec::new();
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        let file = entry.map_err(std::io::Error::from).context(shell::path(folder))?.into_path();
        let input = file.with_extension("in");
        let is_answer = file == input.with_extension("out") && input.is_file();
        if file == input && !file.is_dir() {
            inputs.push(file);
        } else if !is_answer && !file.is_dir() {
            note(&format!("{} is not run: a sample is NAME.in with NAME.out", shell::path(&file)));
        }
    }
    Ok(inputs)
}

/// The same among the samples that were compiled into the judge.
pub fn built_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    let mut inputs = Vec::new();
    for entry in folder.entries().iter().filter(|entry| !is_ignored(entry.path())) {
        match entry {
            DirEntry::Dir(inner) => inputs.extend(built_in(inner)),
            DirEntry::File(file) => inputs.push(file),
        }
    }
    inputs.retain(|file| file.path().extension() == Some("in".as_ref()));
    inputs
}

/// Hidden files are the system's or an editor's. A saved failure brings its `failure-stderr`.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "failure-stderr"
}
