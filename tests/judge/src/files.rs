//! Writes files that belong together: all appear whole, or the folder stays as it was.

use crate::show::shell;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// `files` are names with their texts. They take the place of the `outdated` files.
pub fn write_together(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    outdated: &[&str],
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shell::path(folder)))?;
    // Keeps other judges out, if the file system has locks. Windows cannot lock a folder.
    let lock = match cfg!(windows) {
        true => File::options().read(true).append(true).create(true).open(folder.join(".lock")),
        false => File::open(folder),
    };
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
        let aside = drafts.path().join(format!("earlier-{name}"));
        renames.push(Rename { name, from: folder.join(name), to: aside });
    }
    for (name, text) in files {
        let draft = drafts.path().join(name);
        fs::write(&draft, text).with_context(|| cannot_write(name))?;
        renames.push(Rename { name, from: draft, to: folder.join(name) });
    }
    for (done, rename) in renames.iter().enumerate() {
        let Err(error) = fs::rename(&rename.from, &rename.to) else { continue };
        let mut message = cannot_write(rename.name);
        if undo(&renames[..done]).is_err() {
            message += &format!(" (the earlier files are in {})", shell::path(&drafts.keep()));
        }
        return Err(error).context(message);
    }
    Ok(())
}

struct Rename<'a> {
    /// The file's name in the user's folder.
    name: &'a str,
    from: PathBuf,
    to: PathBuf,
}

fn undo(renames: &[Rename]) -> io::Result<()> {
    for rename in renames.iter().rev() {
        fs::rename(&rename.to, &rename.from)?;
    }
    Ok(())
}
