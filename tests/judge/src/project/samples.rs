//! Finds a problem's samples, at any depth below its folder.

use super::{checkout::Checkout, sample_files};
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};
use itertools::Itertools;
use std::path::{Path, PathBuf};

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
    let files = sample_files::below(folder).context(shell::path(folder))?;
    for file in files.strays {
        note(&format!("{} is not run: a sample is NAME.in with NAME.out", shell::path(&file)));
    }
    Ok(files.inputs.into_iter().map(|path| SampleFile { path, built_in: None }).collect())
}
