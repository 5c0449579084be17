//! Makes sure that cargo's executable comes from a file as it now stands. The local judge compiles
//! this file too.
//!
//! Cargo rebuilds a file only if its date is later than the last build, but `mv`, `cp -p` and an
//! unpacked archive keep a file's old date. So a receipt beside the executable says which text it
//! was built from, and a file that may be another one gets today's date and is built again.

use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::SystemTime;

/// Checksums of an executable and of its source.
#[derive(PartialEq)]
struct Receipt {
    executable: u64,
    source: u64,
}

/// Call it once cargo has built `executable`. If need be, `rebuild` must have cargo do that again.
pub fn ensure_current<E: From<io::Error>>(
    source: &Path,
    executable: &Path,
    rebuild: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    let mut options = File::options();
    options.read(true).write(true).create(true);
    let mut receipt_file = options.open(executable.with_extension("receipt"))?;
    // Tests that share an executable take turns, if the file system has locks.
    let _ = receipt_file.lock();

    let present = Receipt::of(source, executable)?;
    let is_current = match Receipt::read(&mut receipt_file) {
        Some(receipt) if receipt == present => return Ok(()),
        Some(receipt) if receipt.executable == present.executable => false,
        _ => last_arrival(source)? < modified(executable)?,
    };
    if !is_current {
        let last_build = modified(executable)?;
        // Windows sets a date only on a file that is open for writing. Unix asks only for its owner.
        let file = File::options().read(true).write(cfg!(windows)).open(source)?;
        file.set_modified(SystemTime::now())?;
        rebuild()?;
        if modified(executable)? == last_build {
            return Err(io::Error::other("cargo did not build it again").into());
        }
    }
    Ok(Receipt::of(source, executable)?.write(&mut receipt_file)?)
}

impl Receipt {
    fn of(source: &Path, executable: &Path) -> io::Result<Self> {
        Ok(Self { executable: checksum(executable)?, source: checksum(source)? })
    }

    fn read(file: &mut File) -> Option<Self> {
        let mut text = String::new();
        file.read_to_string(&mut text).ok()?;
        let (executable, source) = text.split_once(' ')?;
        Some(Self { executable: executable.parse().ok()?, source: source.parse().ok()? })
    }

    fn write(&self, file: &mut File) -> io::Result<()> {
        file.set_len(0)?;
        file.rewind()?;
        write!(file, "{} {}", self.executable, self.source)
    }
}

fn checksum(file: &Path) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&fs::read(file)?);
    Ok(hasher.finish())
}

fn modified(file: &Path) -> io::Result<SystemTime> {
    file.metadata()?.modified()
}

/// The latest time at which the file may have come to its place: alone, or with `bin` or `src`.
fn last_arrival(source: &Path) -> io::Result<SystemTime> {
    let mut latest = SystemTime::UNIX_EPOCH;
    for place in source.ancestors().take(3) {
        latest = latest.max(last_change(&place.metadata()?)?);
    }
    Ok(latest)
}

/// Unlike the date that cargo reads, this one cannot be set back.
#[cfg(unix)]
fn last_change(file: &Metadata) -> io::Result<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since_1970 = std::time::Duration::new(file.ctime() as u64, file.ctime_nsec() as u32);
    Ok(SystemTime::UNIX_EPOCH + since_1970)
}

/// Windows shows a move only in the folder's date, and a copy over an existing file not at all.
#[cfg(windows)]
fn last_change(file: &Metadata) -> io::Result<SystemTime> {
    file.modified()
}
