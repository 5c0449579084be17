//! What the runs of a program have shown, and what follows from it.

use super::contestant::{Failure, Judgement};
use crate::run::protocol::Usage;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// So many inputs must fail side by side, and then at least as many runs must pass alone. A program
/// that fails at random, at whatever rate, does both at most once in 2^10 times.
pub const EVIDENCE: usize = 10;

/// An input, by its place in the plan.
pub type InputId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Accept,
    Reject,
    /// A failure may be the fault of another copy of the program, but evidence is lacking.
    LookFurther,
    /// The load of the other jobs explains each failure, so the rest must pass with one job.
    GoOnAlone,
    /// The copies seem to disturb each other, so all must pass with one job.
    StartOverAlone,
}

/// What came of a failing input when it ran again, with nothing else running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repetition {
    Repeated,
    /// It passed, and nothing else was running the first time either.
    NotRepeated,
    /// It passed, and other copies of the program were running when it failed.
    OnlySideBySide,
    /// The same, and the load of those copies is enough to explain the broken limit.
    Excused,
}

impl Repetition {
    /// Whether the program has failed with nothing else running.
    pub fn is_conclusive(self) -> bool {
        matches!(self, Self::Repeated | Self::NotRepeated)
    }
}

pub struct Finding {
    pub input: InputId,
    pub failure: Failure,
    pub repetition: Repetition,
    /// What the input took when it ran again, with nothing else running.
    pub alone: Usage,
}

impl Finding {
    /// What the input took alone, if it broke a limit and then passed.
    pub fn within_the_limit(&self) -> Option<Usage> {
        let has_passed = self.repetition != Repetition::Repeated;
        (has_passed && self.failure.verdict.is_limit()).then_some(self.alone)
    }
}

/// How often the program was started, and how often it failed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub runs: u64,
    pub failures: u64,
}

impl Tally {
    pub fn count(&mut self, judgement: &Judgement) {
        self.runs += judgement.runs;
        self.failures += u64::from(judgement.failure.is_some());
    }
}

/// A number of inputs, and the worst figures among them.
pub struct Passed {
    pub count: usize,
    pub worst: Usage,
}

#[derive(Default)]
pub struct Record {
    pub tally: Tally,
    /// The worst figures of the runs in which each input passed.
    passed: BTreeMap<InputId, Usage>,
    failed: BTreeSet<InputId>,
    findings: Vec<Finding>,
}

impl Record {
    /// Every run comes here, even one that is not looked at any further.
    pub fn count(&mut self, input: InputId, judgement: &Judgement) {
        self.tally.count(judgement);
        if judgement.failure.is_some() {
            self.failed.insert(input);
        }
    }

    pub fn add_pass(&mut self, input: InputId, usage: Usage) {
        let worst = self.passed.entry(input).or_default();
        *worst = worst.or_worse(usage);
    }

    pub fn add_finding(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// What to do once the inputs have run up to a failure, or to their end.
    pub fn decision(&self) -> Decision {
        if self.findings.iter().any(|finding| finding.repetition.is_conclusive()) {
            return Decision::Reject;
        }
        let in_doubt = self.those(Repetition::OnlySideBySide).unique_by(|it| it.input).count();
        match in_doubt {
            0 if self.findings.is_empty() => Decision::Accept,
            0 => Decision::GoOnAlone,
            1..EVIDENCE => Decision::LookFurther,
            EVIDENCE.. => Decision::StartOverAlone,
        }
    }

    /// The failure to show: the one that is most surely the program's own. Of two that repeated,
    /// the later one is the smaller.
    pub fn main_finding(&self) -> Option<&Finding> {
        let first = |repetition| self.those(repetition).next();
        self.those(Repetition::Repeated)
            .last()
            .or(first(Repetition::NotRepeated))
            .or(first(Repetition::OnlySideBySide))
            .or(first(Repetition::Excused))
    }

    pub fn has(&self, repetition: Repetition) -> bool {
        self.those(repetition).next().is_some()
    }

    /// Whether a failure did not repeat, and has no excuse.
    pub fn shows_chance(&self) -> bool {
        self.has(Repetition::NotRepeated) || self.has(Repetition::OnlySideBySide)
    }

    /// For an accepted program, whose failures were not its own.
    pub fn passed_in_the_end(&self) -> Passed {
        self.passed_among(|_| true)
    }

    pub fn passed_every_time(&self) -> Passed {
        self.passed_among(|input| !self.failed.contains(&input))
    }

    fn passed_among(&self, counts: impl Fn(InputId) -> bool) -> Passed {
        let counted = self.passed.iter().filter(|&(&input, _)| counts(input));
        let usages = counted.map(|(_, &usage)| usage).collect_vec();
        let count = usages.len();
        Passed { count, worst: usages.into_iter().fold(Usage::default(), Usage::or_worse) }
    }

    fn those(&self, repetition: Repetition) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.repetition == repetition)
    }
}
