//! One interactive game, line by line, between a referee and a program.

use super::referee::{Foul, Referee, Reply};
use crate::show::escape::quoted;
use std::io::{BufRead, Read, Write};

const LONGEST_LINE: u64 = 1000;

/// Why a game ended before the program had won it.
pub enum Break {
    Foul(Foul),
    /// The program's output ended, perhaps after this part of a line.
    Closed(String),
    Silence,
}

/// The next line that is not blank, trimmed.
pub fn read_line(output: &mut impl BufRead) -> Result<String, Break> {
    loop {
        let mut bytes = Vec::new();
        let size = output.take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
        let line = String::from_utf8_lossy(&bytes).trim().to_owned();
        match bytes.last() {
            Some(b'\n') if line.is_empty() => {}
            Some(b'\n') => return Ok(line),
            _ if size as u64 == LONGEST_LINE => {
                return Err(Break::Foul(Foul::Malformed(format!("a line of over {size} bytes"))));
            }
            _ => return Err(Break::Closed(line)),
        }
    }
}

/// After the game, the output must end.
pub fn expect_end(next_line: Result<String, Break>) -> Result<(), Break> {
    match next_line {
        Err(Break::Closed(part)) if part.is_empty() => Ok(()),
        Ok(text) | Err(Break::Closed(text)) => {
            Err(Break::Foul(Foul::Malformed(format!("{} after the game", quoted(&text)))))
        }
        Err(other) => Err(other),
    }
}

pub struct Dialogue {
    pub transcript: String,
    pub result: Result<(), Break>,
}

/// Sends `opening` and plays to the end. Whatever the result, the program is then told to exit.
pub fn play(
    referee: &mut dyn Referee,
    opening: &str,
    mut to_program: impl Write,
    mut from_program: impl FnMut() -> Result<String, Break>,
) -> Dialogue {
    let mut dialogue = Dialogue { transcript: String::new(), result: Ok(()) };
    dialogue.record("judge:  ", opening);
    send(&mut to_program, opening);
    dialogue.result = loop {
        let line = match from_program() {
            Ok(line) => line,
            Err(reason) => break Err(reason),
        };
        dialogue.record("program:", &line);
        match referee.hear(&line) {
            Ok(Reply::Wait) => {}
            Ok(Reply::Say(reply)) => {
                dialogue.record("judge:  ", &reply);
                send(&mut to_program, &format!("{reply}\n"));
            }
            Ok(Reply::Resign) => break Ok(()),
            Err(foul) => break Err(Break::Foul(foul)),
        }
    };
    // After a fault the farewell only releases the program, so it is no part of the record.
    if dialogue.result.is_ok() {
        dialogue.record("judge:  ", referee.farewell());
    }
    send(&mut to_program, &format!("{}\n", referee.farewell()));
    dialogue
}

impl Dialogue {
    fn record(&mut self, speaker: &str, text: &str) {
        for line in text.lines() {
            self.transcript += &format!("{speaker} {line}\n");
        }
    }
}

/// A program that is gone shows as the end of its output, so errors are ignored here.
fn send(to_program: &mut impl Write, text: &str) {
    let _ = to_program.write_all(text.as_bytes()).and_then(|()| to_program.flush());
}

impl std::fmt::Display for Break {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Foul(Foul::Wrong(reason)) => write!(f, "{reason}"),
            Self::Foul(Foul::Malformed(reason)) => write!(f, "malformed output: {reason}"),
            Self::Closed(part) if part.is_empty() => {
                write!(f, "the output ended before the game did")
            }
            Self::Closed(part) => write!(f, "no newline after {}", quoted(part)),
            Self::Silence => write!(f, "silence (probably no flush, or a wait for more input)"),
        }
    }
}
