//! Brings a program its input from the supervisor's stdin, and tells afterwards whether any was read.

use std::fs::{File, FileTimes};
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::SystemTime;

pub enum Feed {
    /// A program may expect a file, as on a real judge: it may ask for its size, or map it.
    File { file: File, accessed: SystemTime },
    /// For a game. Holding both ends keeps the pipe open, so that the program does not complain
    /// about an end of input before it is killed.
    Pipe { reader: PipeReader, sender: Mutex<Option<Sender>> },
}

pub struct Sender {
    writer: PipeWriter,
    bytes: u64,
}

impl Feed {
    pub fn file(bytes: u64) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        // Without a buffer this large, the judge and we would wake each other for every 8 KB.
        io::copy(&mut BufReader::with_capacity(1 << 16, io::stdin().take(bytes)), &mut file)?;
        file.rewind()?;
        // From an old date, any access is a visible step.
        let _ = file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
        Ok(Self::File { accessed: file.metadata()?.accessed()?, file })
    }

    pub fn pipe() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        Ok(Self::Pipe { reader, sender: Mutex::new(Some(Sender { writer, bytes: 0 })) })
    }

    pub fn stdin(&self) -> io::Result<Stdio> {
        Ok(match self {
            Self::File { file, .. } => file.try_clone()?.into(),
            Self::Pipe { reader, .. } => reader.try_clone()?.into(),
        })
    }

    /// Ends when the judge closes our stdin, or dies.
    pub fn relay(&self) {
        let mut block = [0; 8192];
        while let Ok(size @ 1..) = io::stdin().read(&mut block) {
            if let Self::Pipe { sender, .. } = self
                && let Ok(mut sender) = sender.lock()
                && let Some(Sender { writer, bytes }) = &mut *sender
                && writer.write_all(&block[..size]).is_ok()
            {
                *bytes += size as u64;
            }
        }
    }

    /// Call it once, when the program has ended: it empties a pipe. In doubt,
    /// the input counts as read.
    pub fn is_unread(&self) -> bool {
        match self {
            // The program shares our position, unless it maps the file or opens /dev/stdin. Then only
            // the access time tells, and some file systems keep none.
            Self::File { file, accessed } => {
                (&*file).stream_position().is_ok_and(|position| position == 0)
                    && file.metadata().and_then(|it| it.accessed()).is_ok_and(|it| it == *accessed)
            }
            Self::Pipe { reader, sender } => {
                // The relay may be stuck on a full pipe, so it is not waited for.
                let taken = sender.try_lock().ok().and_then(|mut sender| sender.take());
                let Some(Sender { writer, bytes }) = taken else { return false };
                drop(writer);
                io::copy(&mut &*reader, &mut io::sink()).is_ok_and(|left| left == bytes)
            }
        }
    }
}
