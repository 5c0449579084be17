//! Finds a problem's samples, at any depth below its folder.

use super::checkout::Checkout;
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A sample's input.
pub struct SampleFile {
    pub path: PathBuf,
    /// Its content, if it was compiled into the judge.
    pub built_in: Option<&'static [u8]>,
}

/// Inside a clone they come from its folder, so that a user's own samples count.
pub fn find(problem: &str, built_in: &'static Dir) -> Result<Vec<SampleFile>> {
    if let Some(checkout) = Checkout::around_here() {
        return on_disk(&checkout.root.join("samples").join(problem));
    }
    let files = built_in.find(&format!("{problem}/**/[!.]*.in"))?.filter_map(DirEntry::as_file);
    let found =
        files.map(|it| SampleFile { path: it.path().into(), built_in: Some(it.contents()) });
    Ok(found.sorted_by_key(|sample| sample.path.clone()).collect())
}

/// Each `NAME.in`. The judge finds the answers itself, so it needs no `NAME.out`.
fn on_disk(folder: &Path) -> Result<Vec<SampleFile>> {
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

/// Hidden files are the system's or an editor's. A saved failure brings its `failure-stderr`.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "failure-stderr"
}
