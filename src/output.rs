//! A solution's stdout, shared with its source. The source flushes it before an error, so that no
//! answer is lost, and reads a copy of it in the interactive game.

use crate::error::{Result, exit_with};
use std::cell::RefCell;
use std::io::{self, BufWriter, Stdout, Write};
use std::rc::Rc;

/// It buffers as a pasted file's output does. If it cannot write, it ends the process with one line.
pub struct Output(Rc<RefCell<Shared>>);

struct Shared {
    stdout: BufWriter<Stdout>,
    /// What was written, once copying has started.
    copy: Option<Vec<u8>>,
}

impl Output {
    pub(crate) fn new() -> Self {
        let stdout = BufWriter::new(io::stdout());
        Self(Rc::new(RefCell::new(Shared { stdout, copy: None })))
    }

    pub(crate) fn share(&self) -> Self {
        Self(Rc::clone(&self.0))
    }

    pub(crate) fn start_copying(&self) {
        self.0.borrow_mut().copy = Some(Vec::new());
    }

    /// What was copied since the last call.
    pub(crate) fn take_copy(&self) -> String {
        let copy = self.0.borrow_mut().copy.as_mut().map(std::mem::take);
        String::from_utf8_lossy(&copy.unwrap_or_default()).into()
    }

    /// Neither a `Source` nor a plain `main` can report an error in one line, so this does.
    pub(crate) fn or_exit<T>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|error| {
            let _ = self.0.borrow_mut().stdout.flush();
            exit_with(error)
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut shared = self.0.borrow_mut();
        if let Some(copy) = &mut shared.copy {
            copy.extend(bytes);
        }
        shared.stdout.write_all(bytes).unwrap_or_else(|error| exit_with(error.into()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().stdout.flush().or_else(|error| exit_with(error.into()))
    }
}
