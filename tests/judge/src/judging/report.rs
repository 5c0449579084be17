//! The report on a failure: its input is shrunk, described and saved.

use super::contestant::{Contestant, Failure};
use super::hints;
use super::input::Input;
use super::plan::PlannedInput;
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::definition::reading::is_allowed;
use crate::files::write_together;
use crate::show::section::section;
use crate::tree::board::{Board, total_size};
use crate::tree::shrink::{Candidate, shrink};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::mem::discriminant;
use std::path::Path;
use std::time::Duration;

pub const INPUT_FILE: &str = "failure.in";
const ANSWER_FILE: &str = "failure.out";
/// It has no dot, because oj refuses a folder with any other extension in it.
pub const STDERR_FILE: &str = "failure-stderr";

/// Shrinking may use this much of the program's own time, so a busy machine does not cut it short.
/// The judge's own work is charged at fixed rates, for each run and for each vertex that it writes.
const BUDGET: Duration = Duration::from_secs(10);
const COST_OF_A_RUN: Duration = Duration::from_millis(3);
const COST_OF_A_VERTEX: Duration = Duration::from_nanos(100);

/// Marks of the line of a crash report that names the cause.
const HEADLINES: [&str; 5] = ["Error", "ERROR", "Exception", "error:", "panicked"];

/// A failure on the plan's input of this index.
pub struct Finding {
    pub index: usize,
    pub failure: Failure,
    pub repetition: Repetition,
}

/// What happened when a failing input ran again, with nothing else running.
#[derive(Clone, Copy, PartialEq)]
pub enum Repetition {
    Repeated,
    NotRepeated,
    /// It passed, and other copies of the program were running when it failed.
    OnlySideBySide,
}

pub struct Report {
    pub failure: Failure,
    repetition: Repetition,
    input: Input,
    origin: String,
    original_size: usize,
    /// What shrinking left of its budget.
    budget: Duration,
    /// Hashes of the inputs that shrinking has run. On a path, most cuts give the same one.
    tried: HashSet<u64>,
}

impl Report {
    /// A failure that repeats gets the smallest input that is found to earn the same kind of verdict.
    pub fn new(contestant: &Contestant, planned: &PlannedInput, found: Finding) -> Result<Self> {
        let input = planned.input(contestant.game).into_owned();
        let original = input.boards.clone();
        let mut report = Self {
            failure: found.failure,
            repetition: found.repetition,
            input,
            origin: planned.origin.clone(),
            original_size: total_size(&original),
            budget: BUDGET,
            tried: HashSet::new(),
        };
        if report.repetition == Repetition::Repeated {
            shrink(original.clone(), |boards| report.try_smaller(contestant, boards))?;
        }
        // A smaller input has failed only once so far, and may have done so by chance.
        if report.input.boards != original && contestant.judge(&report.input)?.failure.is_none() {
            report.repetition = Repetition::NotRepeated;
        }
        Ok(report)
    }

    fn try_smaller(&mut self, contestant: &Contestant, boards: &[Board]) -> Result<Candidate> {
        self.budget = self.budget.saturating_sub(COST_OF_A_VERTEX * total_size(boards) as u32);
        if self.budget.is_zero() {
            return Ok(Candidate::OutOfTime);
        }
        let is_new = self.tried.insert(self.tried.hasher().hash_one(boards));
        if !is_new || !is_allowed(contestant.game, boards) {
            return Ok(Candidate::Passes);
        }
        let mut contestant = contestant.clone();
        let limit = &mut contestant.program.limits.time;
        // An input at the very edge of the time limit would not fail again, so demand a margin.
        if let Verdict::TimeLimit(_) = self.failure.verdict {
            *limit = limit.mul_f64(1.25);
        }
        *limit = self.budget.min(*limit);

        let input = Input::new(contestant.game, boards.to_vec());
        let judgement = contestant.judge(&input)?;
        self.budget = self.budget.saturating_sub(judgement.usage.time + COST_OF_A_RUN);
        let kind = discriminant(&self.failure.verdict);
        Ok(match judgement.failure {
            // The budget may have stopped this run, so it says nothing about the program.
            _ if self.budget.is_zero() => Candidate::OutOfTime,
            Some(failure) if discriminant(&failure.verdict) == kind => {
                self.input = input;
                self.failure = failure;
                Candidate::Fails
            }
            _ => Candidate::Passes,
        })
    }

    pub fn describe(&self, contestant: &Contestant) -> String {
        let Self { input, failure, origin, original_size, .. } = self;
        let mut text = failure.verdict.to_string();
        if let Some(cap) = hints::stack_cap(&failure.run) {
            text += &format!("; the stack was capped at {cap}");
        }
        text += &format!("\nfrom {origin}\n");
        let size = total_size(&input.boards);
        if size < *original_size {
            text += &format!("shrunk from {original_size} vertices to {size}\n");
        }
        if self.budget.is_zero() {
            text += &format!("shrinking stopped after {BUDGET:?} of the program's time\n");
        }
        if self.repetition != Repetition::Repeated {
            text +=
                "this failure did not repeat on the same input: the program may fail at random\n";
        }
        if self.repetition == Repetition::OnlySideBySide {
            text +=
                "if its copies may disturb each other, as through a file, --jobs 1 settles it\n";
        }
        if let Some(hint) = hints::hint(failure, contestant, input) {
            text += &format!("hint: {hint}\n");
        }
        text += "\n";
        if let Some(dialogue) = &failure.dialogue {
            let heading = format!("transcript (the judge {})", dialogue.opponent.habit());
            text += &section(&heading, &dialogue.transcript, &[]);
            text += &section("winning side", &input.expected_text(), &[]);
        } else {
            text += &section("input", &input.text, &[]);
            text += &section("expected", &input.expected_text(), &[]);
            text += &section("actual", &failure.run.stdout, &[]);
        }
        if let Some(stderr) = self.stderr() {
            text += &section("stderr", stderr, &headline(stderr));
        }
        text
    }

    /// Replaces all that an earlier failure left in the folder.
    pub fn save(&self, game: &Game, folder: &Path) -> Result<()> {
        let sample = self.input.as_sample(game);
        let mut files =
            vec![(INPUT_FILE.into(), sample.input), (ANSWER_FILE.into(), sample.output)];
        files.extend(self.stderr().map(|text| (STDERR_FILE.into(), format!("{text}\n"))));
        write_together(folder, &files, &[INPUT_FILE, ANSWER_FILE, STDERR_FILE])
    }

    pub fn stderr(&self) -> Option<&str> {
        Some(self.failure.run.stderr.trim()).filter(|text| !text.is_empty())
    }
}

/// Debug output before a long stack trace would hide the cause in the middle. This finds its line
/// and the next, where a Rust panic has its message.
fn headline(stderr: &str) -> Vec<usize> {
    let found = stderr.lines().position(|line| HEADLINES.iter().any(|mark| line.contains(mark)));
    found.map_or(Vec::new(), |index| vec![index, index + 1])
}
