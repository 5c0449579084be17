//! Runs variants of a failing input. One that passes shows what the failure depends on.

use super::budget::{Budget, Judge};
use super::contestant::Judgement;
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
const STEPS: usize = 6;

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
    let mut budget = Budget::FULL;
    let mut clues = Vec::new();
    for Variants { clue, inputs } in all.into_iter().flatten() {
        let variants = inputs.into_iter().map(|boards| Input::new(game, boards)).collect_vec();
        let run = |input: &Input, limits| budget.run(judge, input, limits);
        if only_the_variants_pass(&variants, input, verdict, limits, run)? {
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

/// `run` gives `None` once the budget is spent, and then there is no clue.
fn only_the_variants_pass(
    variants: &[Input],
    input: &Input,
    verdict: &Verdict,
    limits: Limits,
    mut run: impl FnMut(&Input, Limits) -> Result<Option<Judgement>>,
) -> Result<bool> {
    let is_alike = |other: &Verdict| {
        other.is_of_the_same_kind(verdict) && other.wrong_case() == verdict.wrong_case()
    };
    for step in 0..STEPS {
        // A time limit takes long to break again, so then the variants get every step.
        if step % 2 == 1 && !verdict.is_time_limit() {
            let failure = run(input, limits)?.and_then(|judgement| judgement.failure);
            if !failure.is_some_and(|failure| is_alike(&failure.verdict)) {
                return Ok(false);
            }
            continue;
        }
        for variant in variants {
            let mut limits = limits;
            if verdict.is_time_limit() {
                limits.time = time_for(variant, input, limits.time);
            }
            if run(variant, limits)?.is_none_or(|judgement| judgement.failure.is_some()) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Half the input takes half the time in any program, so a variant has to do far better than that.
fn time_for(variant: &Input, whole: &Input, limit: Duration) -> Duration {
    let share = total_size(&variant.boards) as f64 / total_size(&whole.boards) as f64;
    limit.mul_f64(share / 2.0)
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
