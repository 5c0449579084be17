//! Which files below a folder are samples. The local judge compiles this file too.

use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Default)]
pub struct SampleFiles {
    /// Each `NAME.in`, at any depth, in the order of their names.
    pub inputs: Vec<PathBuf>,
    /// All other files, but for the `NAME.out` of an input.
    pub strays: Vec<PathBuf>,
}

pub fn below(folder: &Path) -> io::Result<SampleFiles> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut found = SampleFiles::default();
    for entry in entries.filter_entry(|entry| !is_ignored(entry.path())) {
        let file = entry?.into_path();
        let input = file.with_extension("in");
        let is_answer = file == input.with_extension("out") && input.is_file();
        if is_answer || file.is_dir() {
            continue;
        }
        if file == input {
            found.inputs.push(file);
        } else {
            found.strays.push(file);
        }
    }
    Ok(found)
}

/// Hidden files are the system's or an editor's. A saved failure brings its `failure-stderr`.
pub fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "failure-stderr"
}
