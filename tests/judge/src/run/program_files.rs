//! Notices when the files that make up a program are written to. A command is started anew for each
//! input, so a verdict would then mix two programs.

use super::language::SourceKind;
use crate::show::shell;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone)]
pub struct ProgramFiles {
    at_the_start: Vec<WatchedFile>,
}

#[derive(Clone)]
struct WatchedFile {
    path: PathBuf,
    stamp: Stamp,
    touched: Option<[i64; 2]>,
    /// Tells a `chmod` from an edit whose date was set back, as both change only `touched`.
    checksum: Option<u64>,
}

/// The content alone would not do: a file that was written and put back may have run in between.
#[derive(Clone, PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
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
            if SourceKind::of(word).is_some() {
                files.push(word.into());
            }
            files.push(word.with_extension("class")); // As for `java Main`.
        }
        Self { at_the_start: files.into_iter().filter_map(WatchedFile::new).collect() }
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        for file in &self.at_the_start {
            ensure!(
                file.is_unchanged(),
                "no verdict, as {} has changed since the start: test again",
                shell::path(&file.path)
            );
        }
        Ok(())
    }
}

impl WatchedFile {
    fn new(path: PathBuf) -> Option<Self> {
        let found = path.metadata().ok().filter(Metadata::is_file)?;
        Some(Self {
            stamp: Stamp::of(&found),
            touched: touched(&found),
            checksum: checksum(&path),
            path,
        })
    }

    fn is_unchanged(&self) -> bool {
        let Ok(found) = self.path.metadata() else { return false };
        Stamp::of(&found) == self.stamp
            && (touched(&found) == self.touched || checksum(&self.path) == self.checksum)
    }
}

impl Stamp {
    fn of(file: &Metadata) -> Self {
        Self {
            bytes: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: file.ino(),
        }
    }
}

/// When anything about the file last changed. Unlike the other date, this one cannot be set back.
#[cfg(unix)]
fn touched(file: &Metadata) -> Option<[i64; 2]> {
    Some([file.ctime(), file.ctime_nsec()])
}

#[cfg(not(unix))]
fn touched(_: &Metadata) -> Option<[i64; 2]> {
    None
}

fn checksum(file: &Path) -> Option<u64> {
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(fs::read(file).ok()?))
}
