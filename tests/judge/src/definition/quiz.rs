//! The boards of `play --quiz`. Random trees would show only half of each theorem.

use super::game::Game;
use crate::playing::explanation::Answer;
use crate::tree::board::Board;
use anyhow::Result;
use fastrand::Rng;

pub struct Quiz {
    /// The result that First would have to prove, and the one that Second would.
    pub answers: [Answer; 2],
    pub sizes: &'static [usize],
    /// Each case of the theorem: a piece of its headline in `explain`, and shapes that give it.
    pub cases: &'static [(&'static str, &'static [&'static str])],
}

/// All cases are equally likely, however rare one is among its shapes.
pub fn board(game: &Game, rng: &mut Rng) -> Result<Board> {
    let &Quiz { sizes, cases, .. } = &game.quiz;
    let (wanted, shapes) = pick(cases, rng);
    loop {
        let shape = game.shape(pick(shapes, rng))?;
        let n = pick(sizes, rng).max(shape.smallest);
        let board = shape.built(n, rng)[0].shuffled(rng);
        if (game.explain)(&board).headline("").contains(wanted) {
            return Ok(board);
        }
    }
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.usize(..items.len())]
}
