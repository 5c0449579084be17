//! Notices when the files that make up a program are written to. A command is started anew for each
//! input, so a verdict would then mix two programs.

use super::language::Language;
use crate::show::shell;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone)]
pub struct ProgramFiles {
    at_the_start: Vec<(PathBuf, Stamp)>,
}

/// The content would not do: a file that was written and put back may have run in between.
#[derive(Clone, PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    /// Unlike the other date, this one cannot be set back.
    #[cfg(unix)]
    changed: [i64; 2],
    #[cfg(unix)]
    inode: u64,
}

impl ProgramFiles {
    /// The executables and sources that the command names. Other files may be the program's own
    /// to write.
    pub fn of(command: &[OsString]) -> Self {
        let mut files = Vec::new();
        for word in command.iter().map(Path::new) {
            files.extend(which::which(word));
            if Language::of(word).is_some() {
                files.push(word.into());
            }
            files.push(word.with_extension("class")); // As for `java Main`.
        }
        let stamped = files.into_iter().filter_map(|file| Stamp::of(&file).map(|it| (file, it)));
        Self { at_the_start: stamped.collect() }
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        for (file, stamp) in &self.at_the_start {
            ensure!(
                Stamp::of(file).as_ref() == Some(stamp),
                "no verdict, as {} has changed since the start: test again",
                shell::path(file)
            );
        }
        Ok(())
    }
}

impl Stamp {
    fn of(file: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let found = file.metadata().ok().filter(|it| it.is_file())?;
        Some(Self {
            bytes: found.len(),
            modified: found.modified().ok(),
            #[cfg(unix)]
            changed: [found.ctime(), found.ctime_nsec()],
            #[cfg(unix)]
            inode: found.ino(),
        })
    }
}
