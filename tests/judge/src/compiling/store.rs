//! The executables that judges run. Each has a folder that is named after all that it was made
//! from, and none is changed once it is there. So no date matters, and a verdict belongs to one
//! program, whatever is edited or built meanwhile.

use crate::show::shell;
use anyhow::{Context, Result};
use std::env::{self, consts::EXE_EXTENSION};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// Below the `target` that cargo would use for a package in `root`.
    pub fn of(root: &Path) -> Self {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|it| !it.is_empty());
        Self { folder: root.join(target.unwrap_or("target".into())).join("pasted") }
    }

    /// Cargo's target folder for AtCoder's crates, which all builds share.
    pub(super) fn for_crates(&self) -> PathBuf {
        self.folder.join("target")
    }

    /// If the executable is new, `make` gets a folder to work in, and its result is moved here.
    pub(super) fn executable(
        &self,
        made_from: impl Hash,
        make: impl FnOnce(&Path) -> Result<PathBuf>,
    ) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        made_from.hash(&mut hasher);
        let folder = self.folder.join(format!("{:016x}", hasher.finish()));
        let cannot_write = || format!("cannot write into {}", shell::path(&folder));
        fs::create_dir_all(&folder).with_context(cannot_write)?;
        // A judge that wants the same executable waits for it, if the file system has locks.
        let in_use = File::create(folder.join("in-use")).with_context(cannot_write)?;
        let _ = in_use.lock();

        let executable = folder.join("program").with_extension(EXE_EXTENSION);
        if !executable.exists() {
            fs::rename(make(&folder)?, &executable).with_context(cannot_write)?;
        }
        Ok(executable)
    }

    /// For an executable that cargo's next build would replace.
    pub(crate) fn copy_of(&self, executable: &Path) -> Result<PathBuf> {
        let cannot_copy = || format!("cannot copy {}", shell::path(executable));
        let permissions = executable.metadata().with_context(cannot_copy)?.permissions();
        let bytes = fs::read(executable).with_context(cannot_copy)?;
        self.executable(&bytes, |folder| {
            let draft = folder.join("draft");
            fs::write(&draft, &bytes).with_context(cannot_copy)?;
            fs::set_permissions(&draft, permissions).with_context(cannot_copy)?;
            Ok(draft)
        })
    }
}
