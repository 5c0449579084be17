//! Runs variants of a failing input. One that passes shows what the failure depends on.

use super::contestant::Judgement;
use super::hints::WORK_IN_EACH_CASE;
use super::input::Input;
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::tree::board::Board;
use anyhow::Result;
use itertools::Itertools;
use std::fmt::{self, Display};

/// If the verdict names no case, each is tried alone, as long as there are no more than these.
const MOST_CASES: usize = 5;
/// The runs behind a clue. Each halves the odds that a program which errs on a coin's toss gets one,
/// and with the repeats before them they are about 1 in 200. More would slow down a small rejection.
const TURNS: [Turn; 5] = [Turn::Variants, Turn::Input, Turn::Variants, Turn::Input, Turn::Variants];

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Variants,
    Input,
}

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

/// `judge` runs the program.
pub fn find(
    game: &Game,
    input: &Input,
    verdict: &Verdict,
    mut judge: impl FnMut(&Input) -> Result<Judgement>,
) -> Result<Vec<Clue>> {
    let all = [single_cases(input, verdict), without_small_cases(input, verdict), in_order(input)];
    let mut clues = Vec::new();
    for Variants { clue, inputs } in all.into_iter().flatten() {
        let variants = inputs.into_iter().map(|boards| Input::new(game, boards)).collect_vec();
        if only_the_variants_pass(&variants, input, verdict, &mut judge)? {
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

/// Whether in each turn the variants pass, and the input fails as it did.
fn only_the_variants_pass(
    variants: &[Input],
    input: &Input,
    verdict: &Verdict,
    mut judge: impl FnMut(&Input) -> Result<Judgement>,
) -> Result<bool> {
    let is_alike = |other: &Verdict| {
        other.is_of_the_same_kind(verdict) && other.wrong_case() == verdict.wrong_case()
    };
    // After the shrinking of a large input, a few more runs are hardly felt.
    let rounds = if input.is_large() && !verdict.is_time_limit() { 2 } else { 1 };
    for turn in TURNS.repeat(rounds) {
        // A time limit takes long to break again, so then the variants get every turn.
        if turn == Turn::Input && !verdict.is_time_limit() {
            if !judge(input)?.failure.is_some_and(|failure| is_alike(&failure.verdict)) {
                return Ok(false);
            }
        } else {
            for variant in variants {
                if judge(variant)?.failure.is_some() {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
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
