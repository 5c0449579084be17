//! The report on a failure.

use super::contestant::{Contestant, Failure};
use super::hints;
use super::input::Input;
use super::record::{Finding, Record, Repetition, Tally};
use crate::run::protocol::{Limits, Usage};
use crate::show::section::section;
use crate::tree::board::total_size;
use indicatif::HumanCount;
use std::time::Duration;

/// Marks of the line of a crash report that names the cause.
const HEADLINES: [&str; 5] = ["Error", "ERROR", "Exception", "error:", "panicked"];
const TRY_ONE_JOB: &str = "if its copies can disturb each other, as through a fixed file, try \
    --jobs 1. A failure there is the program's own, but a pass does not rule out a rare mistake";

/// Which failure did not repeat, and so suggests that the program fails at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    OfThisFailure,
    OfAnotherFailure,
}

pub struct Report {
    pub input: Input,
    pub failure: Failure,
    pub chance: Option<Chance>,
    pub tally: Tally,
    pub shrinking_stopped_after: Option<Duration>,
    origin: String,
    original_size: usize,
    is_excused: bool,
    /// What the input took alone, if it broke a limit and then passed.
    alone: Option<Usage>,
    /// Whether each failure that did not repeat came while other copies were running.
    may_be_disturbance: bool,
}

impl Report {
    pub fn new(input: Input, origin: &str, finding: &Finding, record: &Record) -> Self {
        let chance = match finding.repetition {
            Repetition::NotRepeated | Repetition::OnlySideBySide => Some(Chance::OfThisFailure),
            Repetition::Repeated if record.shows_chance() => Some(Chance::OfAnotherFailure),
            Repetition::Repeated | Repetition::Excused => None,
        };
        Self {
            original_size: total_size(&input.boards),
            input,
            failure: finding.failure.clone(),
            chance,
            tally: record.tally,
            shrinking_stopped_after: None,
            origin: origin.into(),
            is_excused: finding.repetition == Repetition::Excused,
            alone: finding.within_the_limit(),
            may_be_disturbance: record.has(Repetition::OnlySideBySide)
                && !record.has(Repetition::NotRepeated),
        }
    }

    pub fn describe(&self, contestant: &Contestant) -> String {
        let mut text = self.failure.verdict.to_string();
        if let Some(cap) = hints::stack_cap(&self.failure.run) {
            text += &format!("; the stack was capped at {cap}");
        }
        text += &format!("\nfrom {}\n", self.origin);
        for remark in self.remarks(contestant.program.limits) {
            text += &format!("{remark}\n");
        }
        if let Some(hint) = hints::hint(&self.failure, contestant, &self.input) {
            text += &format!("hint: {hint}\n");
        }
        format!("{text}\n{}", self.sections())
    }

    /// How the input was found, and how far the failure can be trusted to come again.
    pub fn remarks(&self, limits: Limits) -> Vec<String> {
        let mut remarks = Vec::new();
        let size = total_size(&self.input.boards);
        if size < self.original_size {
            remarks.push(format!("shrunk from {} vertices to {size}", self.original_size));
        }
        if let Some(budget) = self.shrinking_stopped_after {
            remarks.push(format!("shrinking stopped after {budget:?} of the program's time"));
        }
        if let Some(usage) = self.alone {
            remarks.push(passed_alone(usage, limits));
        }
        if let Some(chance) = self.chance {
            let evidence = match chance {
                Chance::OfThisFailure => "this failure did not repeat on the same input",
                Chance::OfAnotherFailure => "this failure repeated, but another one did not",
            };
            let failures = HumanCount(self.tally.failures);
            let runs = HumanCount(self.tally.runs);
            remarks.push(format!("{evidence}: the program may fail at random"));
            remarks.push(format!("it failed in {failures} of {runs} runs"));
        }
        if self.may_be_disturbance {
            remarks.push(TRY_ONE_JOB.into());
        }
        if self.is_excused {
            remarks.push("the other jobs may be the cause".into());
        }
        remarks
    }

    /// What the program was given, and what it printed.
    fn sections(&self) -> String {
        let expected = self.input.expected_text();
        let mut text = String::new();
        if let Some(dialogue) = &self.failure.dialogue {
            let heading = format!("transcript (the judge {})", dialogue.opponent.habit());
            text += &section(&heading, &dialogue.transcript, &[]);
            text += &section("winning side", &expected, &[]);
        } else {
            text += &section("input", &self.input.text, &[]);
            text += &section("expected", &expected, &[]);
            text += &section("actual", &self.failure.run.stdout, &[]);
        }
        if let Some(stderr) = self.stderr() {
            text += &section("stderr", stderr, &headline(stderr));
        }
        text
    }

    pub fn stderr(&self) -> Option<&str> {
        Some(self.failure.run.stderr.trim()).filter(|text| !text.is_empty())
    }
}

pub fn passed_alone(usage: Usage, limits: Limits) -> String {
    format!("alone, the same input passed: {}", figures("", usage, limits))
}

/// Time and memory beside their limits, each after `prefix`.
pub fn figures(prefix: &str, usage: Usage, limits: Limits) -> String {
    let time =
        format!("{:.3}s of {:?} ({})", usage.time.as_secs_f64(), limits.time, usage.clocks());
    let memory = format!("{:.1} MB of {} MB", usage.megabytes(), limits.bytes >> 20);
    format!("{prefix}time {time}, {prefix}memory {memory}")
}

/// Debug output before a long stack trace would hide the cause in the middle. This finds its line
/// and the next, where a Rust panic has its message.
fn headline(stderr: &str) -> Vec<usize> {
    let found = stderr.lines().position(|line| HEADLINES.iter().any(|mark| line.contains(mark)));
    found.map_or(Vec::new(), |index| vec![index, index + 1])
}
