//! Which inputs have passed and which have failed, over all runs of one test. An input that has done
//! both shows that the program fails at random.

use super::contestant::Judgement;
use super::input::Input;
use super::trial::Chance;
use crate::run::protocol::Limits;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct History {
    /// Those of the test. Shrinking runs the program under others.
    limits: Limits,
    hasher: RandomState,
    inputs: Mutex<Hashes>,
}

#[derive(Default)]
struct Hashes {
    passed: HashSet<u64>,
    failed: HashSet<u64>,
}

impl History {
    pub fn new(limits: Limits) -> Self {
        Self { limits, hasher: RandomState::new(), inputs: Mutex::default() }
    }

    pub fn record(&self, input: &Input, Judgement { usage, failure, .. }: &Judgement) {
        let hash = self.hasher.hash_one(&input.text);
        let is_over_a_limit = usage.exceeds(self.limits);
        match failure {
            None if !is_over_a_limit => self.inputs().passed.insert(hash),
            // It was stopped before its time was up, so it might have done either.
            Some(failure) if failure.verdict.is_time_limit() && !is_over_a_limit => return,
            _ => self.inputs().failed.insert(hash),
        };
    }

    /// `shown` is the input of the report.
    pub fn chance(&self, shown: &Input) -> Option<Chance> {
        let Hashes { passed, failed } = &*self.inputs();
        if passed.contains(&self.hasher.hash_one(&shown.text)) {
            return Some(Chance::OfThisFailure);
        }
        (!passed.is_disjoint(failed)).then_some(Chance::OfAnotherFailure)
    }

    fn inputs(&self) -> MutexGuard<'_, Hashes> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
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
            let expected = is_chance.then_some(Chance::OfAnotherFailure);
            assert_eq!(history.chance(&shown), expected, "{first:?}, {then:?}");
        }
    }
}
