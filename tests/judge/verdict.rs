//! Runs a program on one input and decides the verdict.

use crate::dialogue::{self, Break, Dialogue};
use crate::games::board::Board;
use crate::games::scanner::quoted;
use crate::games::{Answer, Game, Referee};
use crate::program::Running;
use crate::supervisor::{Limits, Report, Usage};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::{BufReader, Read, Seek, Write};
use std::process::Stdio;

const MOST_OUTPUT: u64 = 16 << 20;

pub struct Input {
    pub boards: Vec<Board>,
    pub text: String,
    pub expected: Vec<Answer>,
}

impl Input {
    /// With the game's linear-time answers.
    pub fn new(game: &Game, boards: Vec<Board>) -> Self {
        let expected = boards.iter().map(game.answer).collect();
        Self { text: (game.write)(&boards), expected, boards }
    }

    /// As a sample's `.in` and `.out`. For an interactive problem, that is a whole game.
    pub fn as_sample(&self, game: &Game) -> [String; 2] {
        match &game.interaction {
            Some(interaction) => (interaction.sample)(&self.boards[0]),
            None => [self.text.clone(), self.expected.join("\n") + "\n"],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
    /// The program's output, or the transcript of an interactive game.
    pub output: String,
    pub opponent: Option<&'static str>,
    pub stderr: String,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::RuntimeError => "runtime error",
        };
        write!(f, "{verdict}: {}", self.reason)
    }
}

pub struct Attempt {
    pub usage: Usage,
    pub failure: Option<Failure>,
}

/// A program, and the terms on which it is judged.
#[derive(Clone)]
pub struct Contestant {
    pub game: &'static Game,
    pub command: Vec<OsString>,
    pub limits: Limits,
    pub seed: u64,
}

impl Contestant {
    pub fn new(game: &'static Game, command: Vec<OsString>, seed: u64) -> Self {
        let limits = Limits { time: game.time_limit, bytes: game.megabytes << 20 };
        Self { game, command, limits, seed }
    }

    pub fn attempt(&self, input: &Input) -> Result<Attempt> {
        self.attempt_against(input, usize::MAX)
    }

    /// An interactive program must beat each opponent; the usage is the worst among them.
    pub fn attempt_against(&self, input: &Input, most_opponents: usize) -> Result<Attempt> {
        let Some(interaction) = &self.game.interaction else { return self.batch(input) };
        let mut worst = Usage::default();
        let referees = (interaction.referees)(&input.boards[0], self.seed);
        for mut referee in referees.into_iter().take(most_opponents) {
            let Attempt { usage, failure } = self.live(input, &mut *referee)?;
            worst = worst.or_worse(usage);
            if failure.is_some() {
                return Ok(Attempt { usage: worst, failure });
            }
        }
        Ok(Attempt { usage: worst, failure: None })
    }

    /// Runs the program with the input as a file, so that one that never reads blocks nothing.
    pub fn run_on_file(&self, text: &str) -> Result<(Report, Vec<u8>)> {
        let mut file = tempfile::tempfile()?;
        file.write_all(text.as_bytes())?;
        file.rewind()?;
        let mut running = Running::start(&self.command, self.limits, file.into())?;
        let mut output = Vec::new();
        if (&mut running.stdout).take(MOST_OUTPUT).read_to_end(&mut output)? as u64 == MOST_OUTPUT {
            running.stop()?;
        }
        Ok((running.report()?, output))
    }

    fn batch(&self, input: &Input) -> Result<Attempt> {
        let (report, output) = self.run_on_file(&input.text)?;
        let flooded = output.len() as u64 == MOST_OUTPUT;
        let output = String::from_utf8_lossy(&output).into_owned();
        let fault = if flooded {
            Some((Verdict::WrongAnswer, format!("over {} MB of output", MOST_OUTPUT >> 20)))
        } else {
            let wrong = || Some((Verdict::WrongAnswer, difference(&input.expected, &output)?));
            self.bad_end(&report, "no exit in time").or_else(wrong)
        };
        Ok(Attempt::new(report, fault, output, None))
    }

    fn live(&self, input: &Input, referee: &mut dyn Referee) -> Result<Attempt> {
        let mut running = Running::start(&self.command, self.limits, Stdio::piped())?;
        let stdin = running.stdin.as_ref().context("no stdin")?;
        let mut stdout = BufReader::new(&mut running.stdout);
        let mut next_line = || dialogue::read_line(&mut stdout);
        let Dialogue { transcript, mut result } =
            dialogue::play(referee, &input.text, stdin, &mut next_line);

        result = result.and_then(|()| dialogue::expect_end(next_line()));
        if let Err(Break::Foul(_)) = result {
            running.stop()?;
        }
        let report = running.report()?;
        let wrong = |reason: &Break| (Verdict::WrongAnswer, reason.to_string());
        let fault = match &result {
            Ok(()) => self.bad_end(&report, &format!("no exit after {}", referee.farewell())),
            Err(foul @ Break::Foul(_)) => Some(wrong(foul)),
            Err(closed @ Break::Closed(part)) if !part.is_empty() => {
                self.bad_end(&report, &closed.to_string()).or(Some(wrong(closed)))
            }
            Err(closed) => {
                self.bad_end(&report, &Break::Silence.to_string()).or(Some(wrong(closed)))
            }
        };
        Ok(Attempt::new(report, fault, transcript, Some(referee.opponent())))
    }

    /// A broken limit comes before a crash, because it ends in a kill.
    fn bad_end(&self, report: &Report, if_late: &str) -> Option<(Verdict, String)> {
        let Limits { time, bytes } = self.limits;
        if report.usage.bytes > bytes {
            Some((Verdict::MemoryLimit, format!("over {} MB in use", bytes >> 20)))
        } else if report.usage.time > time {
            Some((Verdict::TimeLimit, if_late.into()))
        } else {
            Some((Verdict::RuntimeError, format!("crashed with {}", report.crash.as_ref()?)))
        }
    }
}

impl Attempt {
    fn new(
        report: Report,
        fault: Option<(Verdict, String)>,
        output: String,
        opponent: Option<&'static str>,
    ) -> Self {
        let stderr = report.end_of_stderr;
        let failure = |(verdict, reason)| Failure { verdict, reason, output, opponent, stderr };
        Self { usage: report.usage, failure: fault.map(failure) }
    }
}

/// The first place where the output's tokens are not the expected ones.
fn difference(expected: &[Answer], output: &str) -> Option<String> {
    let mut tokens = output.split_whitespace();
    for (&wanted, number) in expected.iter().zip(1..) {
        let token = tokens.next();
        if token != Some(wanted) {
            let case = if expected.len() > 1 { format!(" in case {number}") } else { "".into() };
            let found = token.map_or("nothing".into(), quoted);
            return Some(format!("expected {wanted}{case}, found {found}"));
        }
    }
    tokens.next().map(|extra| format!("{} after the last answer", quoted(extra)))
}
