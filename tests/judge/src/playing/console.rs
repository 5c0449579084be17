//! Asks a person for a line. `why` and `help` are answered here, so they work at every prompt.

use crate::show::terminal::{print, print_while_wanted};
use anyhow::{Context, Result, ensure};
use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 1 << 20;
const HELP: &str = "\
why       explains the result of the starting board
help, ?   lists these commands
quit, q   leaves the game unfinished
";

/// The trimmed line, or `None` if the person quits. `why` is what `explain` says about the board,
/// and `own_help` lists what else may be typed at this prompt.
pub fn ask(prompt: &str, why: &str, own_help: &str) -> Result<Option<String>> {
    while print_while_wanted(&format!("{prompt}\n"))? {
        let Some(line) = read_line()? else { break };
        match line.to_lowercase().as_str() {
            "why" => print(&format!("{why}\n"))?,
            "help" | "?" => print(&format!("{own_help}{HELP}"))?,
            "quit" | "q" => break,
            _ => return Ok(Some(line)),
        }
    }
    print("The game is left unfinished.\n")?;
    Ok(None)
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let size = io::stdin().lock().take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
    let size = size.context("cannot read stdin")?;
    ensure!(size < LONGEST_LINE, "expected a move, found a line of over 1 MB");
    // PowerShell may start a pipe with a byte order mark.
    let text = String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned();
    Ok((size > 0).then_some(text))
}
