//! Holds a trial with the real program, shows its progress, and inquires into its failure.

use super::contestant::Contestant;
use super::history::History;
use super::inquiry::Inquiry;
use super::jobs::InputId;
use super::plan::PlannedInput;
use super::report::Report;
use super::shrinking::Goal;
use super::trial::{Outcome, Passed, Trial};
use crate::show::terminal::progress_bar;
use anyhow::Result;
use itertools::Itertools;

pub struct Conclusion {
    pub passed: Passed,
    /// The program is accepted if there is none.
    pub report: Option<Report>,
}

pub fn run(
    contestant: &Contestant,
    plan: &[PlannedInput],
    jobs: usize,
    goal: Goal,
) -> Result<Conclusion> {
    let game = contestant.game;
    let limits = contestant.program.limits;
    let history = History::new(limits);
    let bar = progress_bar(plan.len());
    let judge = |input: InputId| {
        bar.set_position(input as u64);
        bar.set_message(plan[input].origin.clone());
        let input = plan[input].input(game);
        contestant.judge(&input).inspect(|judgement| history.record(&input, judgement))
    };
    let is_tiny = plan.iter().map(PlannedInput::is_tiny).collect_vec();
    let trial = Trial { is_tiny: &is_tiny, jobs, judge: &judge, history: &history };
    let Outcome { passed, finding, may_be_the_jobs } = trial.conduct()?;
    let Some(finding) = finding else { return Ok(Conclusion { passed, report: None }) };

    let planned = &plan[finding.input];
    let mut report = Report::new(planned.input(game).into_owned(), &planned.origin, finding);
    report.may_be_the_jobs = may_be_the_jobs;
    bar.set_message("shrinking a failure");
    bar.force_draw();
    let inquiry = Inquiry { game, limits, goal, history: &history };
    inquiry.complete(&mut report, |input, limits| contestant.with_limits(limits).judge(input))?;
    Ok(Conclusion { passed, report: Some(report) })
}
