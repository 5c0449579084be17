//! The runs that follow a rejection: shrinking, and the search for clues. Chance would lead both
//! astray, so neither starts once it has shown.

use super::clues;
use super::contestant::Judgement;
use super::history::History;
use super::input::Input;
use super::report::Report;
use super::shrinking::{Goal, shrink_failure};
use crate::definition::game::Game;
use crate::run::protocol::Limits;
use anyhow::Result;

pub struct Inquiry<'a> {
    pub game: &'a Game,
    pub limits: Limits,
    pub goal: Goal,
    /// It has the runs up to the rejection.
    pub history: &'a History,
}

impl Inquiry<'_> {
    /// `judge` runs the program.
    pub fn complete(
        &self,
        report: &mut Report,
        mut judge: impl FnMut(&Input, Limits) -> Result<Judgement>,
    ) -> Result<()> {
        let mut recorded = |input: &Input, limits| {
            judge(input, limits).inspect(|judgement| self.history.record(input, judgement))
        };
        if self.shows_chance(report) {
            return Ok(());
        }
        shrink_failure(report, self.game, self.limits, self.goal, &mut recorded)?;
        if self.shows_chance(report) {
            return Ok(());
        }
        let counted = |input: &Input| {
            recorded(input, self.limits).inspect(|judgement| report.tally.count(judgement))
        };
        let clues = clues::find(self.game, &report.input, &report.failure.verdict, counted)?;
        if !self.shows_chance(report) {
            report.clues = clues;
        }
        Ok(())
    }

    /// If so, the report gets the remark.
    fn shows_chance(&self, report: &mut Report) -> bool {
        report.chance = report.chance.or_else(|| self.history.chance(&report.input));
        report.chance.is_some()
    }
}

#[cfg(test)]
mod tests;
