//! The boards of `play --quiz`. Random trees would show only half of each theorem.

use super::shape::Shape;
use crate::tree::board::Board;
use anyhow::{Result, bail};
use fastrand::Rng;

/// A board takes a few draws, unless its case is impossible.
const MOST_DRAWS: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Quiz {
    pub sizes: &'static [usize],
    pub cases: &'static [QuizCase],
}

/// One case of a theorem.
pub struct QuizCase {
    pub applies_to: fn(&Board) -> bool,
    /// Shapes that give it at least now and then.
    pub shapes: &'static [&'static str],
}

impl Quiz {
    /// Each case is as likely as the others, however rare it is among its shapes.
    pub(super) fn board(
        self,
        shape_named: impl Fn(&str) -> Result<&'static Shape>,
        rng: &mut Rng,
    ) -> Result<Board> {
        let case = pick(self.cases, rng);
        for _ in 0..MOST_DRAWS {
            let &name = pick(case.shapes, rng);
            let shape = shape_named(name)?;
            let n = shape.smallest.max(*pick(self.sizes, rng));
            let board = shape.built(n, rng)[0].shuffled(rng);
            if (case.applies_to)(&board) {
                return Ok(board);
            }
        }
        bail!("the shapes {:?} do not give their case of the quiz", case.shapes)
    }
}

fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> &'a T {
    &items[rng.usize(..items.len())]
}
