//! Notices when cargo's executable comes from an earlier text of its file. It misses a file that
//! arrives while cargo compiles, a file that this one includes, and without hard links a build that
//! no test saw. The local judge compiles this file too.
//!
//! Cargo rebuilds a file only if its date is later than the last build, but `mv`, `cp -p` and an
//! unpacked archive keep a file's old date. So receipts beside the executable say which text it
//! was built from, and a file that may be another one gets today's date and is built again.

use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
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
    // Each profile and set of features has its own executable under this name, so all are listed.
    let list_path = executable.with_extension("receipts");
    let mut list = File::options().read(true).append(true).create(true).open(list_path)?;
    // Tests that share an executable take turns, if the file system has locks.
    let _ = list.lock();
    let receipts: Vec<_> = io::read_to_string(&list)?.lines().filter_map(Receipt::parse).collect();

    let mut present = Receipt::of(source, executable)?;
    if receipts.contains(&present) {
        return Ok(());
    }
    let is_from_another_text = receipts.iter().any(|it| it.executable == present.executable);
    let last_build = modified(executable)?;
    if is_from_another_text || last_arrival(source)? >= last_build {
        give_todays_date(source)?;
        rebuild()?;
        if modified(executable)? == last_build {
            return Err(io::Error::other("cargo did not build it again").into());
        }
        present.executable = checksum(executable)?;
    }
    Ok(writeln!(list, "{} {}", present.executable, present.source)?)
}

fn give_todays_date(file: &Path) -> io::Result<()> {
    // Windows sets a date only on a file that is open for writing.
    let file = File::options().read(true).write(cfg!(windows)).open(file)?;
    file.set_modified(SystemTime::now())
}

impl Receipt {
    fn of(source: &Path, executable: &Path) -> io::Result<Self> {
        Ok(Self { executable: checksum(executable)?, source: checksum(source)? })
    }

    fn parse(line: &str) -> Option<Self> {
        let (executable, source) = line.split_once(' ')?;
        Some(Self { executable: executable.parse().ok()?, source: source.parse().ok()? })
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
