//! Inputs of many cases, for faults that carry over from one case to the next.

use super::shapes::{any_family, most_white, whiten};
use crate::game::shape::Build::Batch;
use crate::game::shape::Shape;
use crate::tree::board::Board;
use crate::tree::shapes::random;
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[
    Shape::new("many-small", 1, Batch(many_small), "random cases of 10 vertices"),
    Shape::new("near-draws", 1, Batch(near_draws), "small draws, half of them with one change"),
    Shape::new("after-larger", 1, Batch(after_larger), "small draws, each after a whiter case"),
];

/// Cases of n vertices in all. `case` gets each one's index and the number of vertices left.
fn batch(mut left: usize, mut case: impl FnMut(usize, usize) -> Board) -> Vec<Board> {
    let mut boards = Vec::new();
    while left > 0 {
        let board = case(boards.len(), left);
        left -= board.size();
        boards.push(board);
    }
    boards
}

fn many_small(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |_, left| slightly_white(left.min(10), rng))
}

fn slightly_white(n: usize, rng: &mut Rng) -> Board {
    let tree = random(n, rng);
    let whites = rng.usize(..4);
    whiten(tree, (0..whites).map(|_| rng.usize(1..=n)))
}

fn near_draws(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |_, left| {
        let size = left.min(rng.usize(10..=25));
        let mut board = any_family(size, rng);
        match rng.usize(..4) {
            0 if size >= 10 => board.marked[rng.usize(1..=size)] = true,
            1 if size >= 10 => board.edges[size - 2][0] = rng.usize(1..size), // Moves a leaf.
            _ => {}
        }
        board
    })
}

fn after_larger(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |index, left| match index % 2 {
        0 => most_white(left.min(rng.usize(16..=30)), rng),
        _ => any_family(left.min(rng.usize(4..=12)), rng),
    })
}
