//! Runs a program on one input, and decides what came of it.

use super::hints;
use super::input::Input;
use super::pace::Pace;
use super::verdict::{Fault, was_computing};
use crate::game::definition::Game;
use crate::game::dialogue::{self, Break, Dialogue};
use crate::game::referee::{Opponent, Referee};
use crate::run::program::{Finished, MOST_OUTPUT, Program};
use crate::run::protocol::{End, Limits, Usage};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::io::BufReader;
use std::process::Stdio;

/// A program, and the terms on which it is judged.
#[derive(Clone)]
pub struct Contestant {
    pub game: &'static Game,
    pub program: Program,
    /// An interactive program must beat each of them.
    pub opponents: &'static [Opponent],
    pub seed: u64,
}

pub struct Attempt {
    pub usage: Usage,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub fault: Fault,
    pub hint: Option<String>,
    /// The program's output, or the transcript of an interactive game.
    pub output: String,
    pub opponent: Option<Opponent>,
    pub stderr: String,
}

/// All that one start of the program showed.
struct Run {
    finished: Finished,
    fault: Option<Fault>,
    output: String,
}

impl Contestant {
    pub fn new(game: &'static Game, command: Vec<OsString>, seed: u64) -> Self {
        let limits = Limits { time: game.time_limit, bytes: game.megabytes << 20 };
        Self { game, program: Program::new(command, limits), opponents: &Opponent::ALL, seed }
    }

    /// With several opponents, the usage is the worst among them.
    pub fn attempt(&self, input: &Input) -> Result<Attempt> {
        let Some(interaction) = &self.game.interaction else {
            let run = self.batch(input)?;
            return Ok(Attempt { usage: run.usage(), failure: self.failure(run, None) });
        };
        let mut usage = Usage::default();
        for &opponent in self.opponents {
            let mut referee = (interaction.referee)(&input.boards[0], opponent, self.seed);
            let run = self.live(input, &mut *referee)?;
            usage = usage.or_worse(run.usage());
            if let Some(failure) = self.failure(run, Some(opponent)) {
                return Ok(Attempt { usage, failure: Some(failure) });
            }
        }
        Ok(Attempt { usage, failure: None })
    }

    fn batch(&self, input: &Input) -> Result<Run> {
        let (finished, bytes) = self.program.run_on(&input.text)?;
        let output = String::from_utf8_lossy(&bytes).into_owned();
        let if_late = match was_computing(finished.report.usage) {
            true => "too slow",
            false => "no exit in time, though it mostly slept or waited",
        };
        let fault = if bytes.len() == MOST_OUTPUT {
            Some(Fault::wrong_answer(format!("over {} MB of output", MOST_OUTPUT >> 20)))
        } else {
            Fault::of_end(&finished.report, self.program.limits, if_late)
                .or_else(|| Fault::of_output(&input.expected, &output))
        };
        Ok(Run { finished, fault, output })
    }

    fn live(&self, input: &Input, referee: &mut dyn Referee) -> Result<Run> {
        let limits = self.program.limits;
        let mut running = self.program.start(Stdio::piped())?;
        let stdin = running.stdin.as_ref().context("no stdin")?;
        let mut stdout = BufReader::new(&mut running.stdout);
        let mut pace = Pace::default();
        let mut next_line = || dialogue::read_line(&mut stdout).inspect(|_| pace.hear_line());
        let Dialogue { transcript, result } =
            dialogue::play(referee, &input.text, stdin, &mut next_line);
        let result = result.and_then(|()| dialogue::expect_end(next_line()));

        if let Err(foul @ Break::Foul(_)) = result {
            running.stop();
            let fault = Some(Fault::wrong_answer(foul));
            return Ok(Run { finished: running.finish()?, fault, output: transcript });
        }
        let finished = running.finish()?;
        let report = &finished.report;
        let has_stalled = report.end == End::Stopped && pace.has_stalled(limits.time);
        let if_late = match &result {
            _ if !has_stalled => format!("too slow, though it answered {} times", pace.lines),
            Ok(()) => format!("no exit after {}", referee.farewell()),
            Err(_) if was_computing(report.usage) => "too slow, or in an endless loop".into(),
            Err(closed @ Break::Closed(part)) if !part.is_empty() => closed.to_string(),
            Err(_) => Break::Silence.to_string(),
        };
        let fault =
            Fault::of_end(report, limits, &if_late).or(result.err().map(Fault::wrong_answer));
        Ok(Run { finished, fault, output: transcript })
    }

    fn failure(&self, run: Run, opponent: Option<Opponent>) -> Option<Failure> {
        let mut fault = run.fault?;
        if let Some(remark) = hints::stack_remark(&run.finished) {
            fault.reason += &format!("; {remark}");
        }
        let hint = hints::hint(fault.verdict, &self.program.command, &run.finished);
        Some(Failure { fault, hint, output: run.output, opponent, stderr: run.finished.stderr })
    }
}

impl Run {
    fn usage(&self) -> Usage {
        self.finished.report.usage
    }
}
