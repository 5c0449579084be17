//! A Rust file, as pasting it would bring it to an online judge.

use crate::show::escape::printable;
use crate::show::shell;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

#[derive(Hash)]
pub struct Submission {
    /// What the compiler's messages and a panic call the file.
    pub name: String,
    pub text: String,
}

impl Submission {
    pub fn read(file: &Path) -> Result<Self> {
        ensure!(!file.is_dir(), "{} is a folder; name the Rust file in it", shell::path(file));
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", shell::path(file)))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes); // Follows a byte order mark.
        Ok(Self { name: printable(&file.to_string_lossy()), text: text.into() })
    }

    /// Those of the environment that it names, since `option_env!("LOCAL")` changes the program.
    pub(super) fn variables_it_may_read(&self) -> BTreeMap<OsString, OsString> {
        env::vars_os().filter(|(name, _)| self.text.contains(&format!("{name:?}"))).collect()
    }

    /// Only a copy is compiled, so that no file beside the original can help it. Returns the flag
    /// that makes rustc call the copy by the original's name.
    pub(super) fn copy_to(&self, folder: &Path, place: &str) -> Result<String> {
        let copy = folder.join(place);
        fs::write(&copy, &self.text)
            .with_context(|| format!("cannot write {}", shell::path(&copy)))?;
        // rustc splits the flag at its last equals sign.
        Ok(format!("--remap-path-prefix={place}={}", self.name.replace('=', r"\u{3d}")))
    }
}

pub fn has_rusts_extension(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
}
