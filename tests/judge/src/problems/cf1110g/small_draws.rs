//! The worst cases of a program that searches small boards. A search is quick on a win and has to try
//! everything on a draw, longest if no vertex is white. Shuffling gives each case here labels of its
//! own, unlike `--copies`, so that neither a lucky order of moves nor a cache of earlier cases helps.

use super::format::MOST_CASES;
use super::shapes::{FAMILIES, fork, member_of, two_forks};
use super::spine;
use crate::definition::shape::Generator::Batch;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::shapes::path;
use fastrand::Rng;
use itertools::Itertools;

pub const SHAPES: &[Shape] = &[
    Shape::new("small-draws", 1, Batch(small_draws), "each draw of N / 50,000 vertices in turn"),
    Shape::new("small-paths", 1, Batch(|n, _| only(path, n)), "paths of that size, or of 6"),
    Shape::new("small-forks", 1, Batch(|n, _| only(fork, n)), "the same with a forked end"),
    Shape::new("small-two-forks", 1, Batch(|n, _| only(two_forks, n)), "the same with two"),
];

const ROOM_FOR_TWO_FORKS: usize = 6;

fn small_draws(n: usize, rng: &mut Rng) -> Vec<Board> {
    let size = n.div_ceil(MOST_CASES);
    let members = (0..FAMILIES).map(|family| member_of(family, size, rng));
    in_turn(&members.filter(|board| spine::answer(board) == "Draw").collect_vec(), n)
}

fn only(shape: fn(usize) -> Board, n: usize) -> Vec<Board> {
    in_turn(&[shape(n.div_ceil(MOST_CASES).max(ROOM_FOR_TWO_FORKS))], n)
}

/// Repeats boards of one size up to n vertices. A path takes any that are left over.
fn in_turn(boards: &[Board], n: usize) -> Vec<Board> {
    let size = boards[0].size();
    let rest = n % size;
    boards.iter().cycle().take(n / size).cloned().chain((rest > 0).then(|| path(rest))).collect()
}
