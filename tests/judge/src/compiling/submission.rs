//! A Rust file, as pasting it would bring it to an online judge.

use crate::show::escape::printable;
use crate::show::shell;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub struct Submission {
    /// What the compiler's messages and a panic call the file.
    pub name: String,
    pub text: String,
    /// Each stands as U+FFFD in the text, which does no harm in a comment.
    pub has_undecoded_bytes: bool,
}

impl Submission {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), has_undecoded_bytes: false }
    }

    pub fn read(file: &Path) -> Result<Self> {
        ensure!(!file.is_dir(), "{} is a folder; name the Rust file in it", shell::path(file));
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", shell::path(file)))?;
        // It follows a byte order mark.
        let (text, _, has_undecoded_bytes) = encoding_rs::UTF_8.decode(&bytes);
        let name = printable(&file.to_string_lossy());
        Ok(Self { name, text: text.into(), has_undecoded_bytes })
    }
}

pub fn has_rusts_extension(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
}
