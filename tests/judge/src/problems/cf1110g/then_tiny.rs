//! The worst cases of a program that clears, in each case, all the room that an earlier one took. One
//! case fills a container as far as it can, and as many tiny draws follow as the problem allows.
//!
//! A program may answer the tiniest boards before it clears, so N chooses their size, from 1 to 5.
//!
//! | Shape | The first case has the most |
//! |---|---|
//! | `star-then-tiny` | white vertices, leaves, neighbours of one vertex, and gadgets |
//! | `pairs-then-tiny` | white vertices and gadgets, behind an exit on rule 1 |
//! | `comb-then-tiny` | forks, and white vertices behind an exit on a win in one move |
//! | `path-then-tiny` | inner vertices, behind every exit, as it is a draw |

use super::batches::cases_for;
use super::shapes::white_star;
use super::whitest::{pairs_on_forks, tiled};
use crate::definition::shape::Generator::Batch;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::shapes::path;
use std::iter::{once, repeat_n};

pub const SHAPES: &[Shape] = &[
    Shape::new(
        "star-then-tiny",
        3,
        Batch(|n, _| then_tiny(white_star, n)),
        "a large white-star, then draws of 1 + N mod 5 vertices",
    ),
    Shape::new(
        "pairs-then-tiny",
        3,
        Batch(|n, _| then_tiny(pairs_on_forks, n)),
        "the same after pairs-on-forks",
    ),
    Shape::new(
        "comb-then-tiny",
        3,
        Batch(|n, _| then_tiny(singles_on_comb, n)),
        "the same after a comb with white leaves",
    ),
    Shape::new("path-then-tiny", 3, Batch(|n, _| then_tiny(path, n)), "the same after a path"),
];

/// Unlike `white-comb`, it has no WNW at an odd size either.
fn singles_on_comb(n: usize) -> Board {
    tiled("N", "W", n)
}

fn then_tiny(large: fn(usize) -> Board, n: usize) -> Vec<Board> {
    let size = 1 + n % 5;
    // A program may clear what it keeps on white vertices only when it meets one.
    let tiny = path(size).with_marks((size > 1).then_some(1));
    let count = cases_for(n) - 1;
    once(large(n - count * size)).chain(repeat_n(tiny, count)).collect()
}
