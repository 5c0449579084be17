//! Printing that never panics.

use anyhow::{Context, Result};
use std::io::{self, Write};

pub fn print(text: &str) -> Result<()> {
    print_while_wanted(text).map(drop)
}

/// False once the reader has seen enough, as `head` does. That is no error.
pub fn print_while_wanted(text: &str) -> Result<bool> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write to stdout"),
    }
}

/// A remark on stderr, which leaves the result on stdout as it is.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {text}");
}
