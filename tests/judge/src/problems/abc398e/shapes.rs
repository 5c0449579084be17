//! Trees on which the game is long.

use crate::game::shape::{Build, Shape};
use crate::tree::board::Board;

pub const SHAPES: &[Shape] =
    &[Shape::new("double-star", 2, Build::Fixed(double_star), "two stars with joined centres")];

/// As many moves as a path, all of them at distance 3.
fn double_star(n: usize) -> Board {
    Board::grown(n, |v| 1 + v % 2)
}
