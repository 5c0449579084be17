//! Trees on which the game is long, the sides are unequal, or the colouring is slow to spread.

use crate::definition::shape::Generator::Fixed;
use crate::definition::shape::Shape;
use crate::tree::board::Board;

pub const SHAPES: &[Shape] = &[
    Shape::new("double-star", 2, Fixed(double_star), "two stars with joined centres"),
    Shape::new("side-of-two", 3, Fixed(|n| with_a_side_of(2, n)), "two vertices on one side"),
    Shape::new("side-of-three", 5, Fixed(|n| with_a_side_of(3, n)), "three on one side"),
    Shape::new("return-path", 2, Fixed(return_path), "with --order forward, 1, N, N - 1, ..., 2"),
];

/// As many moves as a path, all of them at distance 3.
fn double_star(n: usize) -> Board {
    Board::grown(n, |v| 1 + v % 2)
}

/// A short path from vertex 1, which is on the small side, with all else as leaves on its end. The
/// game is short. With an even N, First wins exactly if `count` is even.
fn with_a_side_of(count: usize, n: usize) -> Board {
    Board::grown(n, |v| (v - 1).min(2 * count - 1))
}

/// A sweep over the labels carries vertex 1's colour only one vertex further.
fn return_path(n: usize) -> Board {
    let edges = (2..=n).rev().map(|v| [if v == n { 1 } else { v + 1 }, v]);
    Board::new(edges.collect())
}
