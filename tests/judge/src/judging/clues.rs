//! Runs variants of a failing input. One that passes shows what the failure depends on.

use super::contestant::Judgement;
use super::input::Input;
use super::verdict::Verdict;
use crate::definition::game::Game;
use crate::tree::board::Board;
use anyhow::Result;
use std::fmt::{self, Display};

/// If the verdict names no case, each is tried alone, as long as there are no more than these.
const MOST_CASES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    /// With the index of the case whose answer was wrong.
    CasePassesAlone(usize),
    EachCasePassesAlone,
    PassesRenumbered,
}

/// Each clue rests on a run by `judge`.
pub fn find(
    game: &Game,
    input: &Input,
    verdict: &Verdict,
    mut judge: impl FnMut(&Input) -> Result<Judgement>,
) -> Result<Vec<Clue>> {
    let mut passes = |boards| Ok(judge(&Input::new(game, boards))?.failure.is_none());
    let mut clues = Vec::from_iter(of_the_cases(input, verdict, &mut passes)?);
    if let Some(in_order) = input.in_order_if_large()
        && passes(in_order)?
    {
        clues.push(Clue::PassesRenumbered);
    }
    Ok(clues)
}

fn of_the_cases(
    input: &Input,
    verdict: &Verdict,
    mut passes: impl FnMut(Vec<Board>) -> Result<bool>,
) -> Result<Option<Clue>> {
    let boards = &input.boards;
    // Large cases may break a limit just by adding up.
    if boards.len() == 1 || verdict.is_limit() && input.is_large() {
        return Ok(None);
    }
    let (suspects, clue) = match verdict.wrong_case() {
        Some(case) => (&boards[case..=case], Clue::CasePassesAlone(case)),
        None if boards.len() <= MOST_CASES => (&boards[..], Clue::EachCasePassesAlone),
        None => return Ok(None),
    };
    for board in suspects {
        if !passes(vec![board.clone()])? {
            return Ok(None);
        }
    }
    Ok(Some(clue))
}

impl Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const ADVICE: &str = "look for state that is left over from an earlier case";
        match self {
            Self::CasePassesAlone(0) => write!(formatter, "this case passes alone"),
            Self::CasePassesAlone(_) => write!(formatter, "this case passes alone: {ADVICE}"),
            Self::EachCasePassesAlone => write!(formatter, "each case passes alone: {ADVICE}"),
            Self::PassesRenumbered => write!(
                formatter,
                "renumbered along the tree, it passes: the labels or the order of the edges matter"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::scripted::Behaviour::{self, *};
    use crate::judging::scripted::LIMITS;
    use crate::problems::cf1110g::GAME;
    use crate::tree::order::Order;
    use crate::tree::shapes::path;

    fn clues(
        boards: Vec<Board>,
        verdict: &Verdict,
        script: fn(&[Board]) -> Behaviour,
    ) -> Vec<Clue> {
        let judge = |input: &Input| Ok(script(&input.boards).judged(LIMITS));
        find(&GAME, &Input::new(&GAME, boards), verdict, judge).unwrap()
    }

    fn fails_on_five(boards: &[Board]) -> Behaviour {
        if boards.len() > 1 || boards[0].size() == 5 { Errs } else { Passes }
    }

    #[test]
    fn a_case_is_said_to_pass_alone_only_if_it_has() {
        let in_the_second = Verdict::of_output(&["Draw"; 2], "Draw White").unwrap();
        let of = |sizes: [usize; 2]| clues(sizes.map(path).into(), &in_the_second, fails_on_five);
        assert_eq!(of([5, 4]), [Clue::CasePassesAlone(1)]);
        assert_eq!(of([4, 5]), []);
    }

    #[test]
    fn if_the_verdict_names_no_case_each_of_a_few_must_pass() {
        let of = |sizes: &[usize], behaviour: Behaviour| {
            let verdict = behaviour.judged(LIMITS).failure.unwrap().verdict;
            clues(sizes.iter().copied().map(path).collect(), &verdict, fails_on_five)
        };
        assert_eq!(of(&[3, 4], Crashes), [Clue::EachCasePassesAlone]);
        assert_eq!(of(&[3, 4], TakesMilliseconds(900)), [Clue::EachCasePassesAlone]);
        assert_eq!(of(&[3, 4, 5], Crashes), []);
        assert_eq!(of(&[4], Crashes), []);
        assert_eq!(of(&[1; 6], Crashes), []);
        assert_eq!(of(&[99, 99], TakesMilliseconds(900)), []);
    }

    #[test]
    fn labels_are_said_to_matter_only_if_a_large_input_passes_without_them() {
        let verdict = Verdict::of_output(&["Draw"], "White").unwrap();
        let of = |n, order: Order, script| {
            clues(vec![order.arrange(path(n), &mut fastrand::Rng::with_seed(1))], &verdict, script)
        };
        assert_eq!(of(99, Order::Zigzag, |_| Passes), [Clue::PassesRenumbered]);
        assert_eq!(of(99, Order::Zigzag, |_| Errs), []);
        assert_eq!(of(99, Order::Forward, |_| Passes), []);
        assert_eq!(of(9, Order::Zigzag, |_| Passes), []);
    }
}
