//! Printing that never panics, and the progress bar.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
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

/// It goes to stderr, and shows only at a terminal.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}");
    let style = style.expect("the template is well formed");
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
