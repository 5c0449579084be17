//! Trees on which the game is long.

use crate::definition::recipe::Series;
use crate::definition::shape::{Build, Shape};
use crate::tree::board::Board;
use crate::tree::order::Order;

pub const SHAPES: &[Shape] =
    &[Shape::new("double-star", 2, Build::Fixed(double_star), "two stars with joined centres")];

pub const SERIES: &[Series] = &[
    Series::new(&["path", "star"], 100..=100, Order::UNSHUFFLED),
    Series::new(&["path"], 99..=99, &[Order::Forward]),
    Series::new(&["broom", "double-star"], 100..=100, &[Order::Forward, Order::Inward]),
];

/// As many moves as a path, all of them at distance 3.
fn double_star(n: usize) -> Board {
    Board::grown(n, |v| 1 + v % 2)
}
