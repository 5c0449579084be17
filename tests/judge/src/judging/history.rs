//! All runs of one test. An input that has both passed and failed shows that the program fails at
//! random.

use super::contestant::Judgement;
use super::input::Input;
use crate::run::protocol::Limits;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct History {
    /// Those of the test. An inquiry runs the program under others.
    limits: Limits,
    hasher: RandomState,
    seen: Mutex<Seen>,
}

/// The inputs are kept as hashes.
#[derive(Default)]
struct Seen {
    passed: HashSet<u64>,
    failed: HashSet<u64>,
    runs: u64,
    failures: u64,
}

/// The evidence that a program fails at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// If not, the input of the report has failed each time.
    pub has_shown_input_passed: bool,
    /// These two count all inputs.
    pub runs: u64,
    pub failures: u64,
}

impl History {
    pub fn new(limits: Limits) -> Self {
        Self { limits, hasher: RandomState::new(), seen: Mutex::default() }
    }

    pub fn record(&self, input: &Input, Judgement { usage, runs, failure }: &Judgement) {
        let has_failed = match failure {
            _ if usage.exceeds(self.limits) => true,
            // It was stopped before its time was up, so it might have done either.
            Some(failure) if failure.verdict.is_time_limit() => return,
            _ => failure.is_some(),
        };
        let hash = self.hasher.hash_one(&input.text);
        let mut seen = self.seen();
        seen.runs += runs;
        if has_failed {
            seen.failures += 1;
            seen.failed.insert(hash);
        } else {
            seen.passed.insert(hash);
        }
    }

    pub fn shows_chance(&self) -> bool {
        let seen = self.seen();
        !seen.passed.is_disjoint(&seen.failed)
    }

    /// `shown` is the input of the report.
    pub fn chance(&self, shown: &Input) -> Option<Chance> {
        self.shows_chance().then(|| {
            let Seen { ref passed, runs, failures, .. } = *self.seen();
            let has_shown_input_passed = passed.contains(&self.hasher.hash_one(&shown.text));
            Chance { has_shown_input_passed, runs, failures }
        })
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::scripted::Behaviour::*;
    use crate::judging::scripted::LIMITS;
    use crate::problems::agc014d::GAME;
    use crate::tree::shapes::path;
    use std::time::Duration;

    #[test]
    fn each_run_counts_as_it_would_under_the_limits_of_the_test() {
        let [shown, other] = [2, 3].map(|n| Input::new(&GAME, vec![path(n)]));
        let within = |milliseconds| Limits { time: Duration::from_millis(milliseconds), ..LIMITS };
        for (first, then, limits, is_chance) in [
            (Passes, Errs, LIMITS, true),
            (Crashes, Errs, LIMITS, false),
            (Passes, TakesMilliseconds(60), within(50), false),
            (Passes, TakesMilliseconds(220), within(250), true),
            (TakesMilliseconds(220), TakesMilliseconds(220), within(250), false),
        ] {
            let history = History::new(LIMITS);
            history.record(&other, &first.judged(LIMITS));
            history.record(&other, &then.judged(limits));
            let expected =
                is_chance.then_some(Chance { has_shown_input_passed: false, runs: 2, failures: 1 });
            assert_eq!(history.chance(&shown), expected, "{first:?}, {then:?}");
        }
    }
}
