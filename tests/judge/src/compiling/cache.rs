//! The judge's folder in the user's cache directory. Only AtCoder's crates stay there. Each
//! executable is made anew in a folder of its own, so a verdict belongs to one program, whatever is
//! edited or built meanwhile.

use crate::show::shell;
use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The variable that names the user's cache directory.
pub const VARIABLE: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
/// Its name in the folder of a build.
pub(super) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

pub struct Cache {
    folder: PathBuf,
}

/// A folder for one executable. Dropping it removes the folder.
pub struct BuildFolder {
    executable: PathBuf,
    folder: TempDir,
    _in_use: File,
}

impl Cache {
    pub fn of_the_user() -> Result<Self> {
        let directories = etcetera::choose_base_strategy();
        Self::below(&directories.context("cannot find a cache directory")?.cache_dir())
    }

    pub fn below(directory: &Path) -> Result<Self> {
        let cache = Self { folder: std::path::absolute(directory.join("tree-judge"))? };
        fs::create_dir_all(&cache.folder).with_context(|| cache.cannot_write())?;
        Ok(cache)
    }

    /// Where rustup and cargo are started. They follow a pin or a configuration in any folder above
    /// the current one, and the root of the file system has none above it.
    pub(super) fn topmost_folder(&self) -> &Path {
        self.folder.ancestors().last().unwrap_or(&self.folder)
    }

    /// Cargo's target folder for AtCoder's crates, which all builds share.
    pub(super) fn for_crates(&self) -> PathBuf {
        self.folder.join("crates")
    }

    pub(super) fn new_build(&self) -> Result<BuildFolder> {
        let builds = self.folder.join("builds");
        // All builds share this lock. If none holds it, what is here was left by a killed judge.
        let in_use = self.lock_file("builds.lock")?;
        if in_use.try_lock().is_ok() {
            let _ = fs::remove_dir_all(&builds);
            in_use.unlock()?;
        }
        let _ = in_use.lock_shared(); // Without locks, no judge removes another's folder either.

        let folder = fs::create_dir_all(&builds).and_then(|()| tempfile::tempdir_in(&builds));
        let folder = folder.with_context(|| self.cannot_write())?;
        let executable = folder.path().join(EXECUTABLE);
        Ok(BuildFolder { executable, folder, _in_use: in_use })
    }

    /// For an executable that cargo's next build would replace.
    pub(crate) fn copy_of(&self, executable: &Path) -> Result<BuildFolder> {
        let copy = self.new_build()?;
        fs::copy(executable, copy.executable())
            .with_context(|| format!("cannot copy {}", shell::path(executable)))?;
        Ok(copy)
    }

    pub(super) fn lock_file(&self, name: &str) -> Result<File> {
        let file =
            File::options().read(true).append(true).create(true).open(self.folder.join(name));
        file.with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        format!(
            "cannot write into {} ({VARIABLE} chooses another place)",
            shell::path(&self.folder)
        )
    }
}

impl BuildFolder {
    pub fn executable(&self) -> &Path {
        &self.executable
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<()> {
        let file = self.folder().join(name);
        fs::write(&file, text).with_context(|| format!("cannot write {}", shell::path(&file)))
    }
}
