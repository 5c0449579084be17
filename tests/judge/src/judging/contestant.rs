//! Runs a program on one input, and decides what came of it.

use super::input::Input;
use super::verdict::Verdict;
use crate::compiling::cache::BuildFolder;
use crate::compiling::environment;
use crate::definition::game::{Game, Site};
use crate::interactive::dialogue::{Dialogue, FAREWELL, read_line};
use crate::interactive::referee::{Opponent, ProtocolError, Referee};
use crate::run::program::{Program, Surroundings};
use crate::run::program_files::ProgramFiles;
use crate::run::protocol::{Exit, Limits, Run, Usage};
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::io::BufReader;
use std::sync::Arc;

/// A program, and the terms on which it is judged.
#[derive(Clone)]
pub struct Contestant {
    pub game: &'static Game,
    pub program: Program,
    /// An interactive program must beat each of them.
    pub opponents: &'static [Opponent],
    pub seed: u64,
    /// The text of the user's Rust file, if that is what the judge was given.
    pub rust_source: Option<Arc<str>>,
    files: ProgramFiles,
    /// Keeps the executable, if it is the judge's own.
    _build: Option<Arc<BuildFolder>>,
}

/// What came of one input. With several opponents, the usage is the worst among them.
pub struct Judgement {
    pub usage: Usage,
    /// How often the program was started: in the interactive problem, once for each game.
    pub runs: u64,
    pub failure: Option<Failure>,
}

/// A verdict, with the run that earned it.
#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub run: Run,
    /// Only in the interactive problem.
    pub dialogue: Option<Dialogue>,
    /// Whether it slept through its turn in the game.
    pub fell_silent: bool,
}

impl Failure {
    pub fn stderr(&self) -> Option<&str> {
        Some(self.run.stderr.trim()).filter(|text| !text.is_empty())
    }
}

impl Contestant {
    /// A command of the user's, which runs where the user is.
    pub fn new(game: &'static Game, command: Vec<OsString>, seed: u64) -> Self {
        let limits = Limits { time: game.time_limit, bytes: game.megabytes << 20 };
        let surroundings = Surroundings::OfTheUser(game.site.variable());
        let files = ProgramFiles::of(&command);
        let program = Program { command, limits, surroundings };
        Self {
            game,
            program,
            opponents: &Opponent::ALL,
            seed,
            rust_source: None,
            files,
            _build: None,
        }
    }

    /// A program that the judge has built, which finds around it only what its online judge has.
    pub fn built(game: &'static Game, build: BuildFolder, seed: u64) -> Self {
        let mut contestant = Self::new(game, vec![build.executable().into()], seed);
        let variables = environment::of_a_program(game.site, build.folder());
        let parent = build.folder().into();
        contestant.program.surroundings = Surroundings::Bare { parent, variables };
        Self { _build: Some(Arc::new(build)), ..contestant }
    }

    pub fn with_limits(&self, limits: Limits) -> Self {
        let mut contestant = self.clone();
        contestant.program.limits = limits;
        contestant
    }

    /// An error means that there is no verdict.
    pub fn judge(&self, input: &Input) -> Result<Judgement> {
        let judged = match self.game.is_interactive() {
            true => self.judge_games(input),
            false => self.judge_output(input),
        };
        // This comes before any other error, as a file that is being written cannot start.
        self.files.ensure_unchanged()?;
        judged
    }

    fn judge_games(&self, input: &Input) -> Result<Judgement> {
        let mut all = Judgement { usage: Usage::default(), runs: 0, failure: None };
        for &opponent in self.opponents {
            let referee = Referee::new(&input.boards[0], opponent, self.seed);
            let is_the_only_game = !referee.has_a_choice();
            let game = self.judge_game(referee)?;
            all.usage = all.usage.or_worse(game.usage);
            all.runs += game.runs;
            all.failure = game.failure;
            if all.failure.is_some() || is_the_only_game {
                break;
            }
        }
        Ok(all)
    }

    fn judge_output(&self, input: &Input) -> Result<Judgement> {
        let run = self.program.run_on(&input.text)?;
        let output = match self.game.site {
            // Its checkers use testlib, which skips a byte order mark.
            Site::Codeforces => run.stdout.strip_prefix('\u{FEFF}').unwrap_or(&run.stdout),
            Site::AtCoder => &run.stdout,
        };
        let if_late = match run.usage.was_computing() {
            true => "too slow",
            false => "no exit in time, though it mostly slept or waited",
        };
        let verdict = Verdict::of_exit(&run, self.program.limits, if_late)
            .or_else(|| Verdict::of_output(&input.expected, output));
        judgement(verdict, run, None, false)
    }

    fn judge_game(&self, referee: Referee) -> Result<Judgement> {
        let limits = self.program.limits;
        let mut running = self.program.start(None)?;
        let mut stdout = BufReader::new(&mut running.stdout);
        let next_line = &mut |_| read_line(&mut stdout);
        let (mut dialogue, result) = Dialogue::play(referee, &running.stdin, next_line);
        let result = result.and_then(|()| dialogue.expect_end(next_line));
        let run = running.finish()?;

        let has_stalled = run.exit == Exit::Stopped && dialogue.has_stalled(limits.time);
        let mut fell_silent = false;
        let if_late = match &result {
            Err(error) if dialogue.ends_in_blank_lines() => dialogue.reason(error),
            _ if !has_stalled => format!("too slow, though it answered {} times", dialogue.answers),
            Ok(()) => format!("no exit after {FAREWELL}"),
            Err(_) if run.usage.was_computing() => "too slow, or in an endless loop".into(),
            Err(error @ ProtocolError::Closed(part)) if !part.is_empty() => dialogue.reason(error),
            Err(_) => {
                fell_silent = true;
                dialogue.reason(&ProtocolError::Timeout)
            }
        };
        let of_lines = result.as_ref().err().map(|why| Verdict::wrong_output(dialogue.reason(why)));
        let verdict = match result {
            // After a bad line, it does not matter how the program ended.
            Err(ProtocolError::Wrong(_) | ProtocolError::Malformed(_)) => of_lines,
            _ => Verdict::of_exit(&run, limits, &if_late).or(of_lines),
        };
        fell_silent &= matches!(verdict, Some(Verdict::TimeLimit(_)));
        judgement(verdict, run, Some(dialogue), fell_silent)
    }
}

fn judgement(
    verdict: Option<Verdict>,
    run: Run,
    dialogue: Option<Dialogue>,
    fell_silent: bool,
) -> Result<Judgement> {
    let usage = run.usage;
    ensure!(
        run.exit != Exit::Starved,
        "no verdict, as a run got next to no CPU ({}): test again when the machine is less busy",
        usage.clocks()
    );
    let failure = verdict.map(|verdict| Failure { verdict, run, dialogue, fell_silent });
    Ok(Judgement { usage, runs: 1, failure })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::scripted::{Behaviour::Errs, LIMITS};

    #[test]
    fn a_run_that_lacked_a_cpu_gets_no_verdict_whatever_it_had_printed() {
        let Failure { verdict, run, .. } = Errs.judged(LIMITS).failure.unwrap();
        for verdict in [None, Some(verdict)] {
            let starved = Run { exit: Exit::Starved, ..run.clone() };
            let error = judgement(verdict, starved, None, false).err().unwrap().to_string();
            assert!(error.starts_with("no verdict") && !error.contains('\n'), "{error}");
        }
    }
}
