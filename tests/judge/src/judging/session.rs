//! Holds a trial with the real program, shows its progress, and shrinks its failure.

use super::clues;
use super::contestant::Contestant;
use super::jobs::InputId;
use super::plan::PlannedInput;
use super::report::Report;
use super::shrinking;
use super::trial::{Outcome, Passed, Trial};
use crate::show::terminal::progress_bar;
use anyhow::Result;
use itertools::Itertools;

pub struct Conclusion {
    pub passed: Passed,
    /// The program is accepted if there is none.
    pub report: Option<Report>,
}

pub fn run(contestant: &Contestant, plan: &[PlannedInput], jobs: usize) -> Result<Conclusion> {
    let game = contestant.game;
    let bar = progress_bar(plan.len());
    let judge = |input: InputId| {
        bar.set_position(input as u64);
        bar.set_message(plan[input].origin.clone());
        contestant.judge(&plan[input].input(game))
    };
    let is_tiny = plan.iter().map(PlannedInput::is_tiny).collect_vec();
    let trial = Trial { is_tiny: &is_tiny, jobs, judge: &judge };
    let Outcome { passed, tally, finding } = trial.conduct()?;
    let Some(finding) = finding else { return Ok(Conclusion { passed, report: None }) };

    let planned = &plan[finding.input];
    let mut report = Report::new(planned.input(game).into_owned(), &planned.origin, finding, tally);
    // What fails by chance would lead the shrinking astray.
    if report.chance.is_none() {
        bar.set_message("shrinking a failure");
        bar.force_draw();
        let judge = |input: &_, limits| contestant.with_limits(limits).judge(input);
        shrinking::shrink_failure(&mut report, game, contestant.program.limits, judge)?;
    }
    // Shrinking may have shown it to be chance after all.
    if report.chance.is_none() {
        let judge = |input: &_| contestant.judge(input);
        report.clues = clues::find(game, &report.input, &report.failure.verdict, judge)?;
    }
    Ok(Conclusion { passed, report: Some(report) })
}
