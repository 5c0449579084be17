//! Trees of a given size, each numbered from its root outwards.

use super::board::Board;
use fastrand::Rng;

pub fn path(n: usize) -> Board {
    Board::grown(n, |v| v - 1)
}

pub fn star(n: usize) -> Board {
    Board::grown(n, |_| 1)
}

pub fn binary(n: usize) -> Board {
    Board::grown(n, |v| v / 2)
}

/// Legs of two vertices, and one leaf at the centre if n is even.
pub fn spider(n: usize) -> Board {
    Board::grown(n, |v| if v % 2 == 0 { 1 } else { v - 1 })
}

pub fn broom(n: usize) -> Board {
    Board::grown(n, |v| (v - 1).min(n.div_ceil(2)))
}

pub fn comb(n: usize) -> Board {
    let spine = n.div_ceil(2);
    Board::grown(n, |v| if v <= spine { v - 1 } else { v - spine })
}

pub fn caterpillar(n: usize, rng: &mut Rng) -> Board {
    let spine = n.div_ceil(2);
    Board::grown(n, |v| if v <= spine { v - 1 } else { rng.usize(1..=spine) })
}

/// Aldous's construction: once shuffled, all labelled trees are equally likely.
pub fn random(n: usize, rng: &mut Rng) -> Board {
    Board::grown(n, |v| rng.usize(1..=n).min(v - 1))
}
