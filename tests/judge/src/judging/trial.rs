//! Decides a verdict from runs. No process or text is known here.
//!
//! The first failure is a rejection. Its input runs once more, alone, only to tell the user whether
//! the failure can be trusted to come again.

use super::contestant::{Failure, Judgement};
use super::history::History;
use super::jobs::{self, InputId};
use super::verdict::Verdict;
use crate::run::protocol::Usage;
use anyhow::Result;

pub struct Trial<'a> {
    /// For each input of the plan.
    pub is_tiny: &'a [bool],
    pub jobs: usize,
    pub judge: &'a (dyn Fn(InputId) -> Result<Judgement> + Sync),
    /// `judge` adds each run to it.
    pub history: &'a History,
}

#[derive(Default)]
pub struct Outcome {
    pub passed: Passed,
    /// The program is accepted if there is none.
    pub finding: Option<Finding>,
}

/// A number of inputs, and the worst figures among them.
#[derive(Default)]
pub struct Passed {
    pub count: usize,
    pub worst: Usage,
    /// The one that took the worst time.
    pub slowest: Option<InputId>,
}

/// The failure to show.
pub struct Finding {
    pub input: InputId,
    pub failure: Failure,
    /// Whether a failure that did not repeat came while several jobs were running.
    pub may_be_the_jobs: bool,
    /// What the input took alone, if it broke a limit and then passed.
    pub within_the_limit: Option<Usage>,
}

impl Passed {
    fn add(&mut self, input: InputId, usage: Usage) {
        if self.slowest.is_none() || usage.time > self.worst.time {
            self.slowest = Some(input);
        }
        self.count += 1;
        self.worst = self.worst.or_worse(usage);
    }
}

impl Trial<'_> {
    pub fn conduct(&self) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        let plan: Vec<_> = (0..self.is_tiny.len()).collect();
        if let Some(first) = self.first_failure(&plan, &mut outcome)? {
            outcome.finding = Some(self.on_a_tiny_input(first, &mut outcome)?);
        }
        Ok(outcome)
    }

    fn first_failure(&self, inputs: &[InputId], outcome: &mut Outcome) -> Result<Option<Finding>> {
        let judgements = jobs::up_to_a_failure(inputs, self.jobs, self.judge)?;
        let had_company = self.jobs > 1 && judgements.len() > 1;
        // Stopping at the first in the plan makes the report the same for any number of jobs.
        for (&input, Judgement { usage, failure, .. }) in inputs.iter().zip(judgements) {
            if let Some(failure) = failure {
                let again = (self.judge)(input)?;
                return Ok(Some(Finding::new(input, failure, again, had_company)));
            }
            outcome.passed.add(input, usage);
        }
        Ok(None)
    }

    /// A few large inputs run early, and may overtake a tiny one that shows the same mistake better.
    fn on_a_tiny_input(&self, first: Finding, outcome: &mut Outcome) -> Result<Finding> {
        let is_wrong = matches!(first.failure.verdict, Verdict::WrongAnswer { .. });
        if !is_wrong || self.history.shows_chance() || self.is_tiny[first.input] {
            return Ok(first);
        }
        let later = first.input..self.is_tiny.len();
        let tiny: Vec<_> = later.filter(|&input| self.is_tiny[input]).collect();
        Ok(match self.first_failure(&tiny, outcome)? {
            None => first,
            Some(tiny) if self.history.shows_chance() => {
                Finding { may_be_the_jobs: tiny.may_be_the_jobs, ..first }
            }
            Some(tiny) => tiny,
        })
    }
}

impl Finding {
    pub fn new(input: InputId, seen: Failure, again: Judgement, had_company: bool) -> Self {
        let has_passed = again.failure.is_none();
        Self {
            input,
            may_be_the_jobs: has_passed && had_company,
            within_the_limit: (has_passed && seen.verdict.is_limit()).then_some(again.usage),
            failure: again.failure.unwrap_or(seen),
        }
    }
}

#[cfg(test)]
mod tests;
