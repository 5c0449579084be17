//! One game, line by line, between the referee and a program.

use super::referee::{Opponent, ProtocolError, Referee};
use crate::problems::abc398e::opening;
use crate::run::program::{BLANKS, tokens};
use crate::show::escape::quoted;
use std::io::{BufRead, Read, Write};
use std::time::{Duration, Instant};

/// Tells the program to exit.
pub const FAREWELL: &str = "-1 -1";
/// The starts of a transcript's lines.
pub const JUDGE_SAYS: &str = "judge:   ";
pub const PROGRAM_SAYS: &str = "program: ";
const LONGEST_LINE: u64 = 1000;

/// The program's next line, trimmed.
pub type Line = Result<String, ProtocolError>;

/// Gets the time of the program's latest answer, or of the game's start.
type NextLine<'a> = &'a mut dyn FnMut(Instant) -> Line;

pub fn read_line(output: &mut impl BufRead) -> Line {
    let mut bytes = Vec::new();
    let size = output.take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
    let line = String::from_utf8_lossy(&bytes).trim_matches(BLANKS).to_owned();
    match bytes.last() {
        Some(b'\n') => Ok(line),
        _ if size as u64 == LONGEST_LINE => {
            Err(ProtocolError::Malformed(format!("a line of over {size} bytes")))
        }
        _ => Err(ProtocolError::Closed(line)),
    }
}

/// The record of a game.
#[derive(Clone)]
pub struct Dialogue {
    pub opponent: Opponent,
    pub transcript: String,
    /// How many lines the program has printed that were not blank.
    pub answers: usize,
    /// Whether one of those was neither a word nor two numbers, as debug output seldom is.
    pub has_other_text: bool,
    /// Whether the program has won, and has only to exit.
    pub is_over: bool,
    /// How many blank lines the program has printed since its latest answer.
    blank_lines: usize,
    latest_answer: Instant,
    longest_gap: Duration,
}

impl Dialogue {
    /// Plays to the end. Whatever the result, the program is then told to exit.
    pub fn play(
        mut referee: Referee,
        mut to_program: impl Write,
        next_line: NextLine,
    ) -> (Self, Result<(), ProtocolError>) {
        let mut dialogue = Self {
            opponent: referee.opponent,
            transcript: String::new(),
            answers: 0,
            has_other_text: false,
            is_over: false,
            blank_lines: 0,
            latest_answer: Instant::now(),
            longest_gap: Duration::ZERO,
        };
        let result = dialogue.exchange(&mut referee, &mut to_program, next_line);
        dialogue.is_over = result.is_ok();
        match result {
            Ok(()) => dialogue.say(FAREWELL, &mut to_program),
            // Here it only releases the program, so it is no part of the record.
            Err(_) => send(FAREWELL, &mut to_program),
        }
        (dialogue, result)
    }

    fn exchange(
        &mut self,
        referee: &mut Referee,
        to_program: &mut impl Write,
        next_line: NextLine,
    ) -> Result<(), ProtocolError> {
        self.say(opening(referee.board).trim_end(), to_program);
        let side = self.hear(next_line)?;
        referee.check_side(&side)?;
        if side == "First" {
            referee.play_programs_move(&self.hear(next_line)?)?;
        }
        while let Some([i, j]) = referee.play_own_move() {
            self.say(&format!("{i} {j}"), to_program);
            referee.play_programs_move(&self.hear(next_line)?)?;
        }
        Ok(())
    }

    /// After the game, the output must end.
    pub fn expect_end(&mut self, next_line: NextLine) -> Result<(), ProtocolError> {
        match self.hear(next_line) {
            Err(ProtocolError::Closed(part)) if part.is_empty() => Ok(()),
            Ok(text) | Err(ProtocolError::Closed(text)) => {
                Err(ProtocolError::Malformed(format!("{} after the game", quoted(&text))))
            }
            Err(other) => Err(other),
        }
    }

    fn say(&mut self, text: &str, to_program: &mut impl Write) {
        self.transcript.extend(text.lines().map(|line| format!("{JUDGE_SAYS}{line}\n")));
        send(text, to_program);
    }

    /// The next line that is not blank.
    fn hear(&mut self, next_line: NextLine) -> Line {
        let mut line = next_line(self.latest_answer)?;
        while line.is_empty() {
            self.blank_lines += 1;
            line = next_line(self.latest_answer)?;
        }
        if self.answers > 0 {
            self.longest_gap = self.longest_gap.max(self.latest_answer.elapsed());
        }
        self.answers += 1;
        let is_word = self.answers == 1 && line.chars().all(char::is_alphabetic);
        let is_pair = tokens(&line).map(|token| token.parse::<i64>().is_ok()).eq([true; 2]);
        self.has_other_text |= !is_word && !is_pair;
        self.blank_lines = 0;
        self.latest_answer = Instant::now();
        self.transcript += &format!("{PROGRAM_SAYS}{line}\n");
        Ok(line)
    }

    /// Tells a program that stopped answering from one that only answers slowly: its last pause is
    /// far longer than any before, and long enough to matter.
    pub fn has_stalled(&self, time_limit: Duration) -> bool {
        let usual = (2 * self.longest_gap).max(time_limit / 8);
        self.answers == 0 || self.latest_answer.elapsed() > usual
    }

    /// A single blank line is only an `endl` too many, and says nothing about the cause.
    pub fn ends_in_blank_lines(&self) -> bool {
        self.blank_lines > 1
    }

    pub fn reason(&self, error: &ProtocolError) -> String {
        match error {
            ProtocolError::Wrong(reason) => reason.clone(),
            ProtocolError::Malformed(reason) => format!("malformed output: {reason}"),
            ProtocolError::Closed(part) if !part.is_empty() => {
                format!("no newline after {}", quoted(part))
            }
            _ if self.ends_in_blank_lines() => {
                format!("{} blank lines, and no answer", self.blank_lines)
            }
            ProtocolError::Closed(_) => "the output ended before the game did".into(),
            // A program may flush its first line, and not its moves.
            ProtocolError::Timeout if self.answers > 0 => {
                "silence, though it was the program's move: it was not printed, or not flushed"
                    .into()
            }
            ProtocolError::Timeout => {
                "silence (probably no flush, or a wait for more input)".into()
            }
        }
    }
}

/// A program that is gone shows as the end of its output, so errors are ignored here.
fn send(text: &str, to_program: &mut impl Write) {
    let _ = to_program.write_all(format!("{text}\n").as_bytes()).and_then(|()| to_program.flush());
}
