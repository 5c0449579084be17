//! Text on its way in from a user, and on its way out to a terminal.

use crate::games::Game;
use crate::games::board::Board;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// Room for the largest tree that the solutions take.
const MOST_INPUT: u64 = 200 << 20;

pub fn read(game: &Game, source: impl Read) -> Result<Vec<Board>> {
    let mut bytes = Vec::new();
    let size = source.take(MOST_INPUT).read_to_end(&mut bytes)?;
    ensure!((size as u64) < MOST_INPUT, "the input is longer than {} MB", MOST_INPUT >> 20);
    game.parse(&bytes)
}

pub fn read_file(game: &Game, file: &Path) -> Result<Vec<Board>> {
    File::open(file).map_err(Into::into).and_then(|opened| read(game, opened)).context(path(file))
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Escapes what a terminal would obey instead of showing.
fn printable(text: &str) -> String {
    let show = |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    text.chars().map(show).collect()
}

/// As one word of a shell command.
pub fn word(word: impl AsRef<OsStr>) -> String {
    printable(&shell_words::quote(&word.as_ref().to_string_lossy()))
}

/// Relative to the current folder, if it lies inside.
pub fn path(path: &Path) -> String {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    word(inside.filter(|path| *path != Path::new("")).unwrap_or(path))
}

/// A heading and an indented text, whose middle is left out if it is long.
pub fn section(heading: &str, text: &str) -> String {
    const KEPT: usize = 15;
    let count = text.lines().count();
    let show = |(index, line): (usize, &str)| {
        if index < KEPT || index + KEPT >= count || count == 2 * KEPT + 1 {
            let start: String = line.chars().take(200).collect();
            Some(printable(&start) + if start == line { "" } else { "..." })
        } else {
            (index == KEPT).then(|| format!("... {} more lines", count - 2 * KEPT))
        }
    };
    let body = text.lines().enumerate().filter_map(show).join("\n  ");
    format!("{heading}:\n  {}\n", if count == 0 { "(nothing)" } else { &body })
}
