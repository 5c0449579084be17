//! Runs a program on many inputs, several at a time, up to the first failure that counts.
//!
//! Each failing input runs once more, with nothing else running. If it passes then, a time or memory
//! limit is put down to the other jobs. A wrong answer or a crash still counts, unless there is
//! evidence that copies of the program disturb each other.

use super::contestant::{Contestant, Judgement};
use super::plan::PlannedInput;
use super::report::{Finding, Repetition, Report};
use super::verdict::Verdict;
use crate::run::{background::NO_THREAD, protocol::Usage};
use crate::show::terminal::{print, progress_bar};
use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// So many inputs must fail side by side, and then at least as many runs must pass alone. A program
/// that fails at random, at whatever rate, does both at most once in 2^10 times.
const EVIDENCE: usize = 10;
/// Copies may meet only seldom, so after the plan the search for evidence goes on among tiny inputs.
const EXTRA_RUNS: usize = 2000;
const ONE_JOB: &str = "a failure did not repeat when run alone, so the judge went on with one job. \
    The program may write a fixed file, or be near its limit";

pub struct Session<'a> {
    contestant: &'a Contestant,
    plan: &'a [PlannedInput],
    jobs: usize,
    bar: ProgressBar,
    /// Indices into the plan, and the worst figures among those inputs.
    pub passed: HashSet<usize>,
    pub worst: Usage,
}

impl<'a> Session<'a> {
    pub fn new(contestant: &'a Contestant, plan: &'a [PlannedInput], jobs: usize) -> Self {
        let jobs = jobs.min(plan.len());
        let bar = progress_bar(plan.len());
        Self { contestant, plan, jobs, bar, passed: HashSet::new(), worst: Usage::default() }
    }

    /// `None` if the program is accepted.
    pub fn run(&mut self) -> Result<Option<Report>> {
        let all = 0..self.plan.len();
        let mut found = self.first_failure(&all.clone().collect_vec())?;
        // A large input may have overtaken a tiny one that shows the same mistake of logic.
        if let Some(Finding { index, failure, repetition: Repetition::Repeated }) = &found
            && matches!(failure.verdict, Verdict::WrongAnswer(_))
            && !self.plan[*index].is_tiny()
        {
            let later = all.skip(*index).filter(|&index| self.plan[index].is_tiny());
            let tiny = self.first_failure(&later.collect_vec())?;
            found = tiny.filter(|it| it.repetition == Repetition::Repeated).or(found);
        }
        self.bar.set_message("shrinking a failure");
        self.bar.force_draw();
        let report = found.map(|it| Report::new(self.contestant, &self.plan[it.index], it));
        self.bar.finish_and_clear();
        report.transpose()
    }

    /// If failures repeat, this is the first in the order of `inputs`, however many jobs there are.
    fn first_failure(&mut self, inputs: &[usize]) -> Result<Option<Finding>> {
        let tiny = inputs.iter().filter(|&&index| self.plan[index].is_tiny()).collect_vec();
        let extra = tiny.into_iter().cycle().take(EXTRA_RUNS);
        let queue = inputs.iter().chain(extra).copied().collect_vec();
        let mut unrepeated = Vec::new();
        let mut done = 0;
        let mut end = inputs.len();
        while done < end {
            for judgement in self.judge_up_to_a_failure(&queue[done..end])? {
                match self.examine(queue[done], judgement?)? {
                    Some(it) if it.repetition == Repetition::OnlySideBySide => unrepeated.push(it),
                    Some(finding) => return Ok(Some(finding)),
                    None => {}
                }
                done += 1;
            }
            let Some(first) = unrepeated.first() else { continue };
            let doubts = unrepeated.iter().filter(|it| !it.failure.verdict.is_limit());
            let doubtful_inputs = doubts.unique_by(|it| it.index).count();
            if doubtful_inputs == 0 {
                let again = unrepeated.iter().map(|it| &it.index).chain(&inputs[done..]);
                return self.with_one_job(&again.copied().collect_vec(), first);
            }
            if doubtful_inputs >= EVIDENCE {
                return self.with_one_job(&queue[..done.max(inputs.len())], first);
            }
            // From now on the jobs start their runs together, so that copies meet more often.
            end = queue.len().min(done + self.jobs);
        }
        Ok(unrepeated.into_iter().find(|it| !it.failure.verdict.is_limit()))
    }

    fn with_one_job(&mut self, inputs: &[usize], cause: &Finding) -> Result<Option<Finding>> {
        self.jobs = 1;
        let found = self.first_failure(inputs)?;
        if found.is_none() {
            let origin = &self.plan[cause.index].origin;
            let note = format!("note: {ONE_JOB}.\n  {}\n  from {origin}\n", cause.failure.verdict);
            self.bar.suspend(|| print(&note))?;
        }
        Ok(found)
    }

    /// The jobs take the inputs in order, and no new one after a failure. Every run is returned.
    fn judge_up_to_a_failure(&self, inputs: &[usize]) -> Result<Vec<Result<Judgement>>> {
        self.bar.set_position(self.passed.len() as u64);
        let all_passed = AtomicBool::new(true);
        let wanted = inputs.iter().enumerate().take_while(|_| all_passed.load(Relaxed));
        let runs = wanted.par_bridge().map(|(turn, &index)| {
            let judged = self.judge(index);
            all_passed.fetch_and(matches!(judged, Ok(Judgement { failure: None, .. })), Relaxed);
            self.bar.inc(1);
            (turn, judged)
        });
        let pool = ThreadPoolBuilder::new().num_threads(self.jobs).build();
        let pool = pool.map_err(|error| anyhow!("{NO_THREAD}: {error}"))?;
        let all: Vec<_> = pool.install(|| runs.collect());
        Ok(all.into_iter().sorted_by_key(|&(turn, _)| turn).map(|(_, judged)| judged).collect())
    }

    /// Notes a pass, or finds out whether a failure repeats.
    fn examine(&mut self, index: usize, first: Judgement) -> Result<Option<Finding>> {
        let Some(seen) = first.failure else {
            self.passed.insert(index);
            self.worst = self.worst.or_worse(first.usage);
            return Ok(None);
        };
        let (failure, repetition) = match self.judge(index)?.failure {
            Some(again) => (again, Repetition::Repeated),
            None if self.jobs == 1 => (seen, Repetition::NotRepeated),
            None => (seen, Repetition::OnlySideBySide),
        };
        Ok(Some(Finding { index, failure, repetition }))
    }

    fn judge(&self, index: usize) -> Result<Judgement> {
        self.bar.set_message(self.plan[index].origin.clone());
        self.contestant.judge(&self.plan[index].input(self.contestant.game))
    }
}
