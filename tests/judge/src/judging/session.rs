//! Holds a trial with the real program, and keeps the user informed while it lasts.

use super::contestant::{Contestant, Judgement};
use super::input::Input;
use super::jobs;
use super::plan::PlannedInput;
use super::record::{EVIDENCE, Finding, InputId, Passed, Record, Repetition};
use super::report::{Report, passed_alone};
use super::saving::{self, ProvisionalSave};
use super::shrinking;
use super::trial::{self, Outcome, Phase, Runner, Terms};
use crate::show::terminal::{note, progress_bar};
use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};
use std::path::Path;

const FORGIVEN: &str = "a failure did not repeat when run alone, so the judge went on with one \
    job. The program may write a fixed file, or the other jobs may have pushed it over a limit";

pub enum Conclusion {
    Accepted {
        passed: Passed,
        /// About a failure that was not the program's fault.
        excuse: Option<String>,
    },
    Rejected {
        passed: Passed,
        report: Box<Report>,
    },
}

pub struct Session<'a> {
    contestant: &'a Contestant,
    plan: &'a [PlannedInput],
    /// Where a failure is saved.
    folder: &'a Path,
    /// These two start the program and write to stderr, except in a test.
    start: &'a (dyn Fn(&Contestant, &Input) -> Result<Judgement> + Sync),
    tell: &'a (dyn Fn(&str) + Sync),
    bar: ProgressBar,
    has_told_of_a_failure: bool,
    provisional_save: Option<ProvisionalSave>,
}

impl<'a> Session<'a> {
    pub fn new(contestant: &'a Contestant, plan: &'a [PlannedInput], folder: &'a Path) -> Self {
        Self {
            contestant,
            plan,
            folder,
            start: &Contestant::judge,
            tell: &note,
            bar: progress_bar(plan.len()),
            has_told_of_a_failure: false,
            provisional_save: None,
        }
    }

    pub fn run(mut self, jobs: usize) -> Result<Conclusion> {
        let is_tiny = self.plan.iter().map(PlannedInput::is_tiny).collect();
        let terms = Terms { is_tiny, limits: self.contestant.program.limits, jobs };
        let Outcome { is_accepted, record } = trial::conduct(&mut self, &terms)?;
        if is_accepted { Ok(self.accept(&record)) } else { self.reject(&record) }
    }

    fn accept(self, record: &Record) -> Conclusion {
        self.bar.finish_and_clear();
        if let Some(save) = self.provisional_save
            && let Err(error) = save.take_back()
        {
            (self.tell)(&format!(
                "the failure that was saved earlier cannot be put back: {error:#}"
            ));
        }
        let excuse = record.main_finding().map(|finding| {
            let origin = &self.plan[finding.input].origin;
            let mut text = format!("{FORGIVEN}.\n  {}\n  from {origin}", finding.failure.verdict);
            if let Some(usage) = finding.within_the_limit() {
                text += &format!("\n  {}", passed_alone(usage, self.contestant.program.limits));
            }
            text
        });
        Conclusion::Accepted { passed: record.passed_in_the_end(), excuse }
    }

    fn reject(self, record: &Record) -> Result<Conclusion> {
        let finding = record.main_finding().context("a rejection has a failure")?;
        let mut report = self.report(finding, record);
        // What fails by chance would lead the shrinking astray.
        if !record.shows_chance() {
            self.bar.set_message("shrinking a failure");
            self.bar.force_draw();
            let Contestant { game, program, .. } = self.contestant;
            let judge =
                |input: &_, limits| (self.start)(&self.contestant.with_limits(limits), input);
            shrinking::shrink_failure(&mut report, game, program.limits, judge)?;
        }
        Ok(Conclusion::Rejected { passed: record.passed_every_time(), report: report.into() })
    }

    fn report(&self, finding: &Finding, record: &Record) -> Report {
        let planned = &self.plan[finding.input];
        let input = planned.input(self.contestant.game).into_owned();
        Report::new(input, &planned.origin, finding, record)
    }

    /// The verdict may be minutes away, and the user may not wait for it. So the failure is saved
    /// and shown now. It goes to stderr, as stdout starts with the verdict.
    fn tell_of_the_failure(&mut self, record: &Record) {
        let Some(finding) = record.main_finding() else { return };
        let report = self.report(finding, record);
        let mut text =
            format!("no verdict yet, but a run has failed\n{}", report.describe(self.contestant));
        // A forgiven limit must not take the place of a real failure, which Ctrl-C would make final.
        if finding.repetition != Repetition::Excused {
            text += &format!("\n{}", self.save_for_now(&report));
        }
        self.bar.suspend(|| (self.tell)(&text));
    }

    /// Returns the lines that say where.
    fn save_for_now(&mut self, report: &Report) -> String {
        match ProvisionalSave::new(report, self.contestant.game, self.folder) {
            Ok(save) => {
                self.provisional_save = Some(save);
                saving::places(report, self.folder)
            }
            Err(error) => format!("not saved: {error:#}\n"),
        }
    }

    fn judge(&self, input: InputId) -> Result<Judgement> {
        let planned = &self.plan[input];
        self.bar.set_message(planned.origin.clone());
        (self.start)(self.contestant, &planned.input(self.contestant.game))
    }
}

impl Runner for Session<'_> {
    fn begin(&mut self, phase: Phase, length: usize, record: &Record) {
        self.bar.set_position(0);
        self.bar.set_length(length as u64);
        let Some(purpose) = purpose(phase, HumanCount(length as u64), record) else { return };
        if !self.has_told_of_a_failure {
            self.tell_of_the_failure(record);
            self.has_told_of_a_failure = true;
        }
        self.bar.suspend(|| (self.tell)(&purpose));
    }

    fn run_up_to_a_failure(&mut self, inputs: &[InputId], jobs: usize) -> Result<Vec<Judgement>> {
        jobs::up_to_a_failure(inputs, jobs, |input| {
            let judged = self.judge(input);
            self.bar.inc(1);
            judged
        })
    }

    fn run_again(&mut self, input: InputId) -> Result<Judgement> {
        self.judge(input)
    }
}

/// What the judge does after a failure that did not repeat, and why.
fn purpose(phase: Phase, length: HumanCount, record: &Record) -> Option<String> {
    match phase {
        Phase::AllInputs | Phase::SearchForTiny => None,
        Phase::SearchForDisturbance => Some(format!(
            "now trying up to {length} more inputs, to see whether copies of the program disturb \
             each other. If they cannot, the failure is the program's own: stop with Ctrl-C"
        )),
        Phase::Alone if record.has(Repetition::OnlySideBySide) => Some(format!(
            "{EVIDENCE} inputs failed beside other copies and passed alone, so now running \
             {length} inputs with one job"
        )),
        Phase::Alone => Some(format!("now running the remaining {length} inputs with one job")),
    }
}

#[cfg(test)]
mod tests;
