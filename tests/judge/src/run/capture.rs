//! Takes a program's output in a file that has no name, and hands it to the judge afterwards.
//!
//! With a pipe, the verdict could depend on how fast the judge reads: Node's `process.exit` drops what
//! a full pipe has not taken. The size is watched, because a limit holds for every file that the
//! program writes. So the limit is far higher, and only a backstop.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Stdio;

pub const MOST_OUTPUT: u64 = 16 << 20;
/// Keeps a flood from filling the disk if the supervisor is killed, and nothing watches it any more.
pub const LARGEST_FILE: u64 = 1 << 30;
const DISK_BLOCK: usize = 4096;

pub struct Capture {
    file: File,
}

impl Capture {
    pub fn new() -> io::Result<Self> {
        let file = tempfile::tempfile()?;
        // Linux gives /dev/stdout a position of its own, and stdout must not overwrite what went there.
        #[cfg(target_os = "linux")]
        nix::fcntl::fcntl(&file, nix::fcntl::F_SETFL(nix::fcntl::OFlag::O_APPEND))?;
        Ok(Self { file })
    }

    pub fn stdout(&self) -> io::Result<Stdio> {
        Ok(self.file.try_clone()?.into())
    }

    pub fn is_flooded(&self) -> bool {
        self.file.metadata().is_ok_and(|it| it.len() > MOST_OUTPUT)
    }

    /// Call it when the program has ended.
    pub fn hand_over(mut self) -> io::Result<()> {
        let bytes = self.file.seek(SeekFrom::End(0))?;
        if bytes <= MOST_OUTPUT {
            // This fails on a full disk, which may have cut the output short. A flood is one anyway.
            self.file.write_all(&[0; DISK_BLOCK])?;
        }
        self.file.rewind()?;
        io::copy(&mut self.file.take(bytes.min(MOST_OUTPUT)), &mut io::stdout())?;
        io::stdout().flush()
    }
}
