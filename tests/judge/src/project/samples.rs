//! Finds a problem's samples, at any depth below its folder.

use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A sample's input.
pub struct SampleFile {
    pub path: PathBuf,
    /// Its content, if it was compiled into the judge.
    pub built_in: Option<&'static [u8]>,
}

/// Each `NAME.in`. The judge finds the answers itself, so it needs no `NAME.out`.
pub fn on_disk(folder: &Path) -> Result<Vec<SampleFile>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut inputs = Vec::new();
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        let file = entry.map_err(std::io::Error::from).context(shell::path(folder))?.into_path();
        let input = file.with_extension("in");
        let is_answer = file == input.with_extension("out") && input.is_file();
        if file == input && !file.is_dir() {
            inputs.push(SampleFile { path: file, built_in: None });
        } else if !is_answer && !file.is_dir() {
            note(&format!("{} is not run: a sample is NAME.in with NAME.out", shell::path(&file)));
        }
    }
    Ok(inputs)
}

/// The same among the samples that were compiled into the judge.
pub fn built_in(folder: &'static Dir) -> Vec<SampleFile> {
    let mut inputs = Vec::new();
    for entry in folder.entries().iter().filter(|entry| !is_ignored(entry.path())) {
        match entry {
            DirEntry::Dir(inner) => inputs.extend(built_in(inner)),
            DirEntry::File(file) => inputs
                .push(SampleFile { path: file.path().into(), built_in: Some(file.contents()) }),
        }
    }
    inputs.retain(|file| file.path.extension() == Some("in".as_ref()));
    inputs
}

/// Hidden files are the system's or an editor's. A saved failure brings its `failure-stderr`.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "failure-stderr"
}
