//! Runs a program on many inputs, several at a time, up to the first that it fails on.

use super::contestant::{Contestant, Failure, Judgement};
use super::plan::PlannedInput;
use super::report::Report;
use super::verdict::Verdict;
use crate::run::protocol::Usage;
use crate::show::terminal::{print, progress_bar};
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Session<'a> {
    contestant: &'a Contestant,
    jobs: usize,
    bar: ProgressBar,
    /// How many inputs passed, and the worst figures among them.
    pub passed: usize,
    pub worst: Usage,
}

impl<'a> Session<'a> {
    pub fn new(contestant: &'a Contestant, inputs: usize, jobs: usize) -> Self {
        let bar = progress_bar(inputs);
        Self { contestant, jobs: jobs.min(inputs), bar, passed: 0, worst: Usage::default() }
    }

    /// `None` if every input passes.
    pub fn run(&mut self, plan: &[PlannedInput]) -> Result<Option<Report>> {
        let mut found = self.first_failure(&plan.iter().collect_vec())?;
        // A large input may have overtaken a tiny one that shows the same mistake of logic.
        if let Some((planned, Failure { verdict: Verdict::WrongAnswer(_), .. })) = found
            && !planned.is_tiny()
        {
            let later = plan[self.passed..].iter().filter(|planned| planned.is_tiny());
            found = self.first_failure(&later.collect_vec())?.or(found);
        }
        self.bar.set_message("shrinking a failure");
        self.bar.force_draw();
        let report = found.map(|(planned, failure)| Report::new(self.contestant, planned, failure));
        let report = report.transpose();
        self.bar.finish_and_clear();
        report
    }

    /// The first in the order of `inputs`, however many jobs there are.
    fn first_failure<'p>(
        &mut self,
        mut inputs: &[&'p PlannedInput],
    ) -> Result<Option<(&'p PlannedInput, Failure)>> {
        while !inputs.is_empty() {
            for judgement in self.judge_up_to_a_failure(inputs)? {
                let planned = *inputs.split_off_first().expect("each judgement has its input");
                let Judgement { usage, failure } = self.confirmed(planned, judgement?)?;
                if let Some(failure) = failure {
                    return Ok(Some((planned, failure)));
                }
                self.passed += 1;
                self.worst = self.worst.or_worse(usage);
            }
        }
        Ok(None)
    }

    /// The jobs take the inputs in order, so all before a failure are judged too.
    fn judge_up_to_a_failure(&self, inputs: &[&PlannedInput]) -> Result<Vec<Result<Judgement>>> {
        self.bar.set_position(self.passed as u64);
        let passes = |judged: &Result<Judgement>| matches!(judged, Ok(it) if it.failure.is_none());
        let all_passed = AtomicBool::new(true);
        let wanted = inputs.iter().enumerate().take_while(|_| all_passed.load(Relaxed));
        let jobs = wanted.par_bridge().map(|(index, planned)| {
            let judged = self.judge(planned);
            all_passed.fetch_and(passes(&judged), Relaxed);
            self.bar.inc(1);
            (index, judged)
        });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs);
        let all: Vec<_> = pool.build_scoped(|it| it.run(), |it| it.install(|| jobs.collect()))?;
        let in_order = all.into_iter().sorted_by_key(|&(index, _)| index).map(|(_, it)| it);
        Ok(in_order.take_while_inclusive(passes).collect())
    }

    /// A failure beside other runs counts only if it happens again with nothing else running.
    fn confirmed(&mut self, planned: &PlannedInput, first: Judgement) -> Result<Judgement> {
        let Some(failure) = first.failure.as_ref().filter(|_| self.jobs > 1) else {
            return Ok(first);
        };
        let alone = self.judge(planned)?;
        if alone.failure.is_none() {
            self.jobs = 1;
            let remark = format!(
                "a failure did not repeat when run alone, so the rest runs with one job. The \
                 program may write a fixed file, be near its limit, or fail at random.\n  {}\n  from {}",
                failure.verdict, planned.origin
            );
            self.bar.suspend(|| print(&format!("note: {remark}\n")))?;
        }
        Ok(alone)
    }

    fn judge(&self, planned: &PlannedInput) -> Result<Judgement> {
        self.bar.set_message(planned.origin.clone());
        self.contestant.judge(&planned.input(self.contestant.game))
    }
}
