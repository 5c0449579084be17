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

pub struct Outcome {
    pub passed: Passed,
    /// The program is accepted if there is none.
    pub finding: Option<Finding>,
    /// Whether a failure that did not repeat came while several jobs were running.
    pub may_be_the_jobs: bool,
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
        let mut passed = Passed::default();
        let plan: Vec<_> = (0..self.is_tiny.len()).collect();
        let first = self.first_failure(&plan, &mut passed)?;
        let finding = first.map(|first| self.on_a_tiny_input(first, &mut passed)).transpose()?;
        let may_be_the_jobs = self.jobs > 1 && plan.len() > 1 && self.history.shows_chance();
        Ok(Outcome { passed, finding, may_be_the_jobs })
    }

    fn first_failure(&self, inputs: &[InputId], passed: &mut Passed) -> Result<Option<Finding>> {
        let judgements = jobs::up_to_a_failure(inputs, self.jobs, self.judge)?;
        // Stopping at the first in the plan makes the report the same for any number of jobs.
        for (&input, Judgement { usage, failure, .. }) in inputs.iter().zip(judgements) {
            if let Some(failure) = failure {
                let again = (self.judge)(input)?;
                let has_kept_the_limit = failure.verdict.is_limit() && again.failure.is_none();
                let within_the_limit = has_kept_the_limit.then_some(again.usage);
                let failure = again.failure.unwrap_or(failure);
                return Ok(Some(Finding { input, failure, within_the_limit }));
            }
            passed.add(input, usage);
        }
        Ok(None)
    }

    /// A few large inputs run early, and may overtake a tiny one that shows the same mistake better.
    fn on_a_tiny_input(&self, first: Finding, passed: &mut Passed) -> Result<Finding> {
        let is_wrong = matches!(first.failure.verdict, Verdict::WrongAnswer { .. });
        if !is_wrong || self.history.shows_chance() || self.is_tiny[first.input] {
            return Ok(first);
        }
        let later = first.input..self.is_tiny.len();
        let tiny: Vec<_> = later.filter(|&input| self.is_tiny[input]).collect();
        let second = self.first_failure(&tiny, passed)?;
        Ok(second.filter(|_| !self.history.shows_chance()).unwrap_or(first))
    }
}

#[cfg(test)]
mod tests;
