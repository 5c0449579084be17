//! Writes files that belong together: all appear whole, or the folder stays as it was.

use crate::show::shell;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;

/// `files` are names with their texts. They take the place of the `outdated` files.
pub fn write_together(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    outdated: &[&str],
) -> Result<()> {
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

/// It takes only plain renames, as some shared and network folders have nothing else.
fn draft_and_rename(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    outdated: &[&str],
) -> Result<()> {
    let cannot_write = |name: &str| format!("cannot write {}", shell::path(&folder.join(name)));
    // It has a hidden name, and is deleted with all that it holds when it is dropped.
    let drafts = tempfile::tempdir_in(folder).with_context(|| cannot_write(""))?;
    let mut renames = Vec::new();
    for &name in outdated.iter().filter(|name| folder.join(name).is_file()) {
        renames.push((name, folder.join(name), drafts.path().join(format!("earlier-{name}"))));
    }
    for (name, text) in files {
        fs::write(drafts.path().join(name), text).with_context(|| cannot_write(name))?;
        renames.push((name, drafts.path().join(name), folder.join(name)));
    }
    for (done, (name, from, to)) in renames.iter().enumerate() {
        let Err(error) = fs::rename(from, to) else { continue };
        let mut message = cannot_write(name);
        if renames[..done].iter().rev().any(|(_, from, to)| fs::rename(to, from).is_err()) {
            message += &format!(" (the earlier files are in {})", shell::path(&drafts.keep()));
        }
        return Err(error).context(message);
    }
    Ok(())
}
