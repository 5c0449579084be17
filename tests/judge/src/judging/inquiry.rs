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
        if !self.history.shows_chance() {
            shrink_failure(report, self.game, self.limits, self.goal, &mut recorded)?;
        }
        if !self.history.shows_chance() {
            let verdict = &report.failure.verdict;
            report.clues =
                clues::find(self.game, &report.input, verdict, self.limits, &mut recorded)?;
        }
        report.chance = self.history.chance(&report.input);
        if report.chance.is_some() {
            report.clues.clear();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
