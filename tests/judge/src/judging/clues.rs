//! Runs variants of a failing input. One that passes shows what the failure depends on.

use super::budget::{Budget, Judge};
use super::contestant::Failure;
use super::hints::WORK_IN_EACH_CASE;
use super::input::Input;
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::run::protocol::Limits;
use crate::tree::board::{Board, total_size};
use anyhow::Result;
use itertools::Itertools;
use std::fmt::{self, Display};
use std::time::Duration;

/// If the verdict names no case, each is tried alone, as long as there are no more than these.
const MOST_CASES: usize = 5;
/// A clue needs this many steps in a row to go its way: the variants pass, the input fails again, the
/// variants pass, and so on. Each step halves the odds that a program which errs at random gets one.
const STEPS: usize = 5;
/// For all clues together. It covers the steps of one for a program that takes 1.5 s.
const BUDGET: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    /// With the index of the case whose answer was wrong.
    CasePassesAlone(usize),
    EachCasePassesAlone,
    PassesWithoutSmallCases,
    PassesRenumbered,
}

/// What would be a clue, if each of these inputs passed.
struct Variants {
    clue: Clue,
    inputs: Vec<Vec<Board>>,
}

pub fn find(
    game: &Game,
    input: &Input,
    verdict: &Verdict,
    limits: Limits,
    judge: Judge,
) -> Result<Vec<Clue>> {
    let all = [single_cases(input, verdict), without_small_cases(input, verdict), in_order(input)];
    let mut comparison =
        Comparison { input, verdict, limits, judge, budget: Budget { left: BUDGET } };
    let mut clues = Vec::new();
    for Variants { clue, inputs } in all.into_iter().flatten() {
        let variants = inputs.into_iter().map(|boards| Input::new(game, boards)).collect_vec();
        if comparison.only_the_variants_pass(&variants)? {
            clues.push(clue);
        }
    }
    Ok(clues)
}

fn single_cases(input: &Input, verdict: &Verdict) -> Option<Variants> {
    let boards = &input.boards;
    // Large cases may break a limit just by adding up. And one case alone cannot show an early end.
    if boards.len() == 1 || verdict.is_limit() && input.is_large() || verdict.ends_early() {
        return None;
    }
    let (suspects, clue) = match verdict.wrong_case() {
        Some(case) => (&boards[case..=case], Clue::CasePassesAlone(case)),
        None if boards.len() <= MOST_CASES => (&boards[..], Clue::EachCasePassesAlone),
        None => return None,
    };
    Some(Variants { clue, inputs: suspects.iter().map(|board| vec![board.clone()]).collect() })
}

fn without_small_cases(input: &Input, verdict: &Verdict) -> Option<Variants> {
    let others = input.beside_many_small_cases()?;
    if !verdict.is_time_limit() || others.is_empty() {
        return None;
    }
    let inputs = vec![others.into_iter().cloned().collect()];
    Some(Variants { clue: Clue::PassesWithoutSmallCases, inputs })
}

fn in_order(input: &Input) -> Option<Variants> {
    Some(Variants { clue: Clue::PassesRenumbered, inputs: vec![input.in_order_if_large()?] })
}

/// Holds variants against the input that has earned `verdict`.
struct Comparison<'a, 'j> {
    input: &'a Input,
    verdict: &'a Verdict,
    limits: Limits,
    judge: Judge<'j>,
    budget: Budget,
}

impl Comparison<'_, '_> {
    fn only_the_variants_pass(&mut self, variants: &[Input]) -> Result<bool> {
        // After the shrinking of a large input, more steps are hardly felt while the budget lasts.
        let steps = if self.input.is_large() { 2 * STEPS } else { STEPS };
        for step in 0..steps {
            // A time limit takes long to break again, so then the variants get every step.
            let is_for_the_input = step % 2 == 1 && !self.verdict.is_time_limit();
            let holds = if is_for_the_input { self.fails_alike()? } else { self.pass(variants)? };
            if !holds {
                return Ok(step >= STEPS && self.budget.is_spent());
            }
        }
        Ok(true)
    }

    fn fails_alike(&mut self) -> Result<bool> {
        let judgement = self.budget.run(self.judge, self.input, self.limits)?;
        Ok(judgement.and_then(|it| it.failure).is_some_and(|Failure { verdict, .. }| {
            verdict.is_of_the_same_kind(self.verdict)
                && verdict.wrong_case() == self.verdict.wrong_case()
        }))
    }

    fn pass(&mut self, variants: &[Input]) -> Result<bool> {
        for variant in variants {
            let mut limits = self.limits;
            // Half the input takes half the time in any program, so a variant has to do far better.
            if self.verdict.is_time_limit() {
                let share =
                    total_size(&variant.boards) as f64 / total_size(&self.input.boards) as f64;
                limits.time = limits.time.mul_f64(share / 2.0);
            }
            if self.budget.run(self.judge, variant, limits)?.is_none_or(|it| it.failure.is_some()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const ADVICE: &str =
            "look for state that is left over from an earlier case, or input that it left unread";
        match self {
            Self::CasePassesAlone(0) => write!(formatter, "this case passes alone"),
            Self::CasePassesAlone(_) => write!(formatter, "this case passes alone: {ADVICE}"),
            Self::EachCasePassesAlone => write!(formatter, "each case passes alone: {ADVICE}"),
            Self::PassesWithoutSmallCases => {
                write!(formatter, "without its small cases, it passes: {WORK_IN_EACH_CASE}")
            }
            Self::PassesRenumbered => write!(
                formatter,
                "renumbered along the tree, it passes: the labels or the order of the edges matter"
            ),
        }
    }
}

#[cfg(test)]
mod tests;
