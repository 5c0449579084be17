//! The two files that `interact` writes: the transcript and the report.
//!
//! Their names are bare arguments, where a user of `test` would put a source file. Hosts use the
//! same names for each game, so a file may be replaced, but only if it is empty or one of these.

use super::dialogue::{JUDGE_SAYS, PROGRAM_SAYS};
use crate::show::escape::printable;
use crate::show::shell;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

const XML_START: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
const XML_END: &str = "</result>";
const BEFORE_THE_SEED: &str = " (seed ";
/// No game has a longer transcript, even if each move is padded to the longest line.
const MOST_BYTES: u64 = 4 << 20;

/// Each report ends with its seed, by which it is known again.
pub fn with_seed(reason: &str, seed: u64) -> String {
    format!("{reason}{BEFORE_THE_SEED}{seed})")
}

/// Pure ASCII, so that it is valid in the encoding that testlib declares.
pub fn xml(outcome: &str, message: &str) -> String {
    let is_plain = |c: char| c.is_ascii() && !"<>&".contains(c);
    let escape = |c| if is_plain(c) { c.to_string() } else { format!("&#{};", u32::from(c)) };
    let text: String = printable(message).chars().map(escape).collect();
    format!(r#"{XML_START}"{outcome}">{text}{XML_END}"#)
}

pub fn save(file: &Path, text: &str) -> Result<()> {
    ensure_replaceable(file)?;
    fs::write(file, text).with_context(|| shell::path(file))
}

/// A pipe or a device has nothing to clear, and a pipe's reader would take the closing for the end.
pub fn clear(file: &Path) -> Result<()> {
    let is_a_stream = file.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    if is_a_stream { Ok(()) } else { save(file, "") }
}

pub fn ensure_replaceable(file: &Path) -> Result<()> {
    // A device or a pipe has nothing to lose, and reading it could hang.
    let Some(found) = file.metadata().ok().filter(|it| it.is_file() && it.len() > 0) else {
        return Ok(());
    };
    let is_ours = |text: String| is_a_transcript(&text) || is_a_report(&text);
    ensure!(
        found.len() <= MOST_BYTES && fs::read_to_string(file).is_ok_and(is_ours),
        "{} is no earlier transcript or report, so interact does not replace it",
        shell::path(file)
    );
    Ok(())
}

fn is_a_transcript(text: &str) -> bool {
    text.starts_with(JUDGE_SAYS)
        && text.lines().all(|line| line.starts_with(JUDGE_SAYS) || line.starts_with(PROGRAM_SAYS))
}

fn is_a_report(text: &str) -> bool {
    let Some(line) = text.strip_suffix('\n').filter(|line| !line.contains('\n')) else {
        return false;
    };
    let seed = line.rsplit_once(BEFORE_THE_SEED).and_then(|(_, end)| end.strip_suffix(')'));
    let is_xml = line.starts_with(XML_START) && line.ends_with(XML_END);
    is_xml || seed.is_some_and(|seed| seed.parse::<u64>().is_ok())
}
