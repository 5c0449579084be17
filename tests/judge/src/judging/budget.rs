//! A limit on the work of one search after a rejection.
//!
//! No clock is read, so a busy machine does not cut the work short: the program's own time is charged,
//! and the judge's at fixed rates. By the clock, the work can therefore last more or less than this.

use super::contestant::Judgement;
use super::input::Input;
use crate::run::protocol::Limits;
use anyhow::Result;
use std::time::Duration;

const COST_OF_A_RUN: Duration = Duration::from_millis(3);

/// Runs the program.
pub type Judge<'a> = &'a mut dyn FnMut(&Input, Limits) -> Result<Judgement>;

pub struct Budget {
    pub left: Duration,
}

impl Budget {
    pub const FULL: Self = Self { left: Duration::from_secs(10) };

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    pub fn is_spent(&self) -> bool {
        self.left.is_zero()
    }

    /// `None` once the budget is spent. It may have stopped this run, which then shows nothing.
    pub fn run(
        &mut self,
        judge: Judge,
        input: &Input,
        limits: Limits,
    ) -> Result<Option<Judgement>> {
        if self.is_spent() {
            return Ok(None);
        }
        let judgement = judge(input, Limits { time: limits.time.min(self.left), ..limits })?;
        self.spend(judgement.usage.time + COST_OF_A_RUN);
        Ok((!self.is_spent()).then_some(judgement))
    }
}
