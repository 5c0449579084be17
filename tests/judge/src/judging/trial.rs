//! The phases in which a program is judged. No thread, process or text is known here.
//!
//! ```text
//! AllInputs ---------------------------------> accept, or reject
//!   |  |
//!   |  +--> SearchForDisturbance ------------> reject
//!   |         |
//!   +---------+--> Alone --------------------> accept, or reject
//! ```
//!
//! Each failing input runs once more with nothing else running, and the `Record` decides which
//! arrow to take. `SearchForTiny` may follow a rejection: it only finds a better input to show.

use super::contestant::{Failure, Judgement};
use super::record::{Decision, Finding, InputId, Record, Repetition};
use super::verdict::Verdict;
use crate::run::protocol::{Exit, Limits, Usage};
use anyhow::Result;
use itertools::Itertools;

/// Copies may meet only seldom, so after the plan the search goes on among tiny inputs.
const EXTRA_RUNS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    AllInputs,
    /// For evidence that copies of the program disturb each other, as through a fixed file.
    SearchForDisturbance,
    Alone,
    /// For a tiny input with a failure that repeats, to show in the place of a large one.
    SearchForTiny,
}

/// Carries out what a trial asks for.
pub trait Runner {
    /// The phase will run at most `length` inputs, apart from those that run again.
    fn begin(&mut self, phase: Phase, length: usize, record: &Record);
    /// The jobs take the inputs in order, and no new one after a failure. There is a judgement for
    /// each input that was taken.
    fn run_up_to_a_failure(&mut self, inputs: &[InputId], jobs: usize) -> Result<Vec<Judgement>>;
    /// With nothing else running.
    fn run_again(&mut self, input: InputId) -> Result<Judgement>;
}

pub struct Terms {
    /// For each input of the plan.
    pub is_tiny: Vec<bool>,
    pub limits: Limits,
    pub jobs: usize,
}

pub struct Outcome {
    pub is_accepted: bool,
    pub record: Record,
}

pub fn conduct(runner: &mut impl Runner, terms: &Terms) -> Result<Outcome> {
    let mut trial = Trial { runner, terms, jobs: terms.jobs, record: Record::default() };
    let is_accepted = trial.decide()?;
    trial.search_for_tiny()?;
    Ok(Outcome { is_accepted, record: trial.record })
}

struct Trial<'a, R> {
    runner: &'a mut R,
    terms: &'a Terms,
    /// Becomes 1 when the trial goes on alone.
    jobs: usize,
    record: Record,
}

impl<R: Runner> Trial<'_, R> {
    /// Whether the program is accepted.
    fn decide(&mut self) -> Result<bool> {
        let plan = (0..self.terms.is_tiny.len()).collect_vec();
        self.begin(Phase::AllInputs, &plan);
        let not_yet_run = self.run_up_to_a_failure(&plan)?;

        let mut extra_runs = Vec::new();
        if self.record.decision() == Decision::LookFurther {
            extra_runs = self.search_for_disturbance(not_yet_run)?;
        }
        match self.record.decision() {
            Decision::Accept => Ok(true),
            // A search that found no evidence leaves the failure to the program.
            Decision::Reject | Decision::LookFurther => Ok(false),
            Decision::GoOnAlone => self.passes_alone(not_yet_run),
            // A failure at random must have as many chances to show alone as it had side by side.
            Decision::StartOverAlone => self.passes_alone(&[plan.as_slice(), &extra_runs].concat()),
        }
    }

    /// Goes through the rest of the plan, and then round the tiny inputs. Returns the extra runs
    /// that it made.
    fn search_for_disturbance(&mut self, rest_of_the_plan: &[InputId]) -> Result<Vec<InputId>> {
        let mut inputs = rest_of_the_plan.to_vec();
        inputs.extend(self.tiny_from(0).iter().cycle().take(EXTRA_RUNS));
        self.begin(Phase::SearchForDisturbance, &inputs);
        let mut done = 0;
        while done < inputs.len() && self.record.decision() == Decision::LookFurther {
            // The jobs start each round together, so that copies meet more often.
            let round = &inputs[done..inputs.len().min(done + self.jobs)];
            let left_out = self.run_up_to_a_failure(round)?;
            done += round.len() - left_out.len();
        }
        Ok(inputs.into_iter().take(done).skip(rest_of_the_plan.len()).collect())
    }

    fn passes_alone(&mut self, inputs: &[InputId]) -> Result<bool> {
        self.jobs = 1;
        self.begin(Phase::Alone, inputs);
        self.run_up_to_a_failure(inputs)?;
        Ok(self.record.decision() != Decision::Reject)
    }

    /// A large input may have overtaken a tiny one that fails too.
    fn search_for_tiny(&mut self) -> Result<()> {
        let Some(large) = self.large_wrong_answer() else { return Ok(()) };
        let later = self.tiny_from(large);
        self.begin(Phase::SearchForTiny, &later);
        let mut not_yet_run = later.as_slice();
        while !not_yet_run.is_empty() && self.large_wrong_answer().is_some() {
            not_yet_run = self.run_up_to_a_failure(not_yet_run)?;
        }
        Ok(())
    }

    /// The input of the failure to show, if a tiny one would show it better.
    fn large_wrong_answer(&self) -> Option<InputId> {
        let finding = self.record.main_finding()?;
        let is_mistake_of_logic = matches!(finding.failure.verdict, Verdict::WrongAnswer(_))
            && !self.record.shows_chance();
        (is_mistake_of_logic && !self.terms.is_tiny[finding.input]).then_some(finding.input)
    }

    fn tiny_from(&self, first: InputId) -> Vec<InputId> {
        (first..self.terms.is_tiny.len()).filter(|&input| self.terms.is_tiny[input]).collect()
    }

    fn begin(&mut self, phase: Phase, inputs: &[InputId]) {
        self.runner.begin(phase, inputs.len(), &self.record);
    }

    /// Records the runs, and returns the inputs that did not get their turn.
    fn run_up_to_a_failure<'i>(&mut self, inputs: &'i [InputId]) -> Result<&'i [InputId]> {
        let judgements = self.runner.run_up_to_a_failure(inputs, self.jobs)?;
        let (taken, not_yet_run) = inputs.split_at(judgements.len());
        for (&input, judgement) in taken.iter().zip(&judgements) {
            self.record.count(input, judgement);
        }
        let had_company = taken.len() > 1 && self.jobs > 1;
        for (&input, judgement) in taken.iter().zip(judgements) {
            let Some(failure) = judgement.failure else {
                self.record.add_pass(input, judgement.usage);
                continue;
            };
            // Stopping here makes the report the same for any number of jobs.
            if self.examine(input, failure, had_company)?.is_conclusive() {
                break;
            }
        }
        Ok(not_yet_run)
    }

    /// Finds out whether a failure repeats, and records it.
    fn examine(&mut self, input: InputId, seen: Failure, had_company: bool) -> Result<Repetition> {
        let again = self.runner.run_again(input)?;
        self.record.count(input, &again);
        let repetition = if again.failure.is_some() {
            Repetition::Repeated
        } else if !had_company {
            Repetition::NotRepeated
        } else if load_explains(&seen, again.usage, self.terms.limits) {
            self.record.add_pass(input, again.usage);
            Repetition::Excused
        } else {
            Repetition::OnlySideBySide
        };
        let failure = again.failure.unwrap_or(seen);
        self.record.add_finding(Finding { input, failure, repetition, alone: again.usage });
        Ok(repetition)
    }
}

/// Other jobs can push a program over a limit, but only if it needs a good part of it alone. They
/// can make it several times slower, as on a laptop's efficiency cores; memory varies far less.
fn load_explains(failure: &Failure, alone: Usage, limits: Limits) -> bool {
    match failure.verdict {
        // Such a run was seen to wait for a CPU, and kept within its limits.
        _ if failure.run.exit == Exit::Starved => true,
        Verdict::TimeLimit(_) => 8 * alone.time >= limits.time,
        Verdict::MemoryLimit(_) => 2 * alone.bytes >= limits.bytes,
        Verdict::WrongAnswer(_) | Verdict::RuntimeError(_) => false,
    }
}

#[cfg(test)]
mod tests;
