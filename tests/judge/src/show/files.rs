//! Writes files that belong together: each appears whole or not at all.

use super::shell;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// `files` are names with their texts. Nothing is overwritten, but the `outdated` files are removed
/// once all the new ones are ready.
pub fn write_together(folder: &Path, files: &[(String, String)], outdated: &[&str]) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shell::path(folder)))?;
    // Keeps other judges out, if the file system has locks. Windows cannot lock a folder.
    let lock = if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(folder) };
    let _ = lock.as_ref().map(File::lock);
    // Ctrl-C and its kin wait until no draft is left.
    #[cfg(unix)]
    let signals = nix::sys::signal::SigSet::all()
        .thread_swap_mask(nix::sys::signal::SigmaskHow::SIG_BLOCK)?;
    let written = draft_and_rename(folder, files, outdated);
    #[cfg(unix)]
    signals.thread_set_mask()?;
    written
}

fn draft_and_rename(folder: &Path, files: &[(String, String)], outdated: &[&str]) -> Result<()> {
    let cannot_write = |name| format!("cannot write {}", shell::path(&folder.join(name)));
    let mut drafts = Vec::new();
    for (name, text) in files {
        // A draft has a hidden name, and is deleted if it is dropped.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        let draft = draft.and_then(|it| it.as_file().write_all(text.as_bytes()).map(|()| it));
        drafts.push((name, draft.with_context(|| cannot_write(name))?));
    }
    for name in outdated {
        let _ = fs::remove_file(folder.join(name)); // If it stays, it is named below.
    }
    for (name, draft) in drafts {
        let renamed = draft.persist_noclobber(folder.join(name)).map_err(|refusal| refusal.error);
        renamed.with_context(|| cannot_write(name))?;
    }
    Ok(())
}
