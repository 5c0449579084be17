//! Inputs of many cases, for faults that carry over from one case to the next.

use super::flaws::{FLAWS, ROOM_FOR_A_FLAW};
use super::format::MOST_CASES;
use super::shapes::{FAMILIES, any_family, fork, member_of, most_white, whiten};
use super::spine;
use crate::definition::shape::Generator::Batch;
use crate::definition::shape::Shape;
use crate::tree::board::{Board, total_size};
use crate::tree::shapes::{path, random};
use fastrand::Rng;
use itertools::Itertools;

pub const SHAPES: &[Shape] = &[
    Shape::new("many-small", 1, Batch(many_small), "random cases of 10 vertices"),
    Shape::new("near-draws", 1, Batch(near_draws), "small draws, half of them with one change"),
    Shape::new("after-larger", 1, Batch(after_larger), "small draws, each after a whiter case"),
    Shape::new("large-then-ones", 1, Batch(large_then_ones), "a large path, then cases of n = 1"),
    Shape::new("large-then-small", 1, Batch(large_then_small), "a large white tree, small cases"),
    Shape::new("small-then-large", 1, Batch(small_then_large), "the same cases, last first"),
    Shape::new("growing", 1, Batch(growing), "draws and wins of 1, 2, 3, ... vertices"),
    Shape::new("shrinking", 1, Batch(shrinking), "the same cases, last first"),
    Shape::new("mixed", 1, Batch(mixed), "mostly tiny cases, and a few of every size"),
    Shape::new("deep-flaws", 1, Batch(deep_flaws), "each kind of draw, spoilt in the middle"),
    Shape::new("two-large", 8, Batch(two_large), "a very white tree, then a draw as large"),
    Shape::new("two-spines", 8, Batch(two_spines), "two long cases that rule 3 decides"),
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

/// As many cases as the problem allows at the largest size, and fewer in proportion.
pub fn cases_for(n: usize) -> usize {
    n.div_ceil(10).min(MOST_CASES)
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

fn large_then_ones(n: usize, _: &mut Rng) -> Vec<Board> {
    let ones = cases_for(n) - 1;
    batch(n, |index, _| path(if index == 0 { n - ones } else { 1 }))
}

/// The small cases are too large for a shortcut such as "n < 4 is a draw".
fn large_then_small(n: usize, rng: &mut Rng) -> Vec<Board> {
    let small: Vec<_> = (1..cases_for(n)).map(|_| any_family(rng.usize(4..=6), rng)).collect();
    let large = most_white(n - total_size(&small), rng);
    std::iter::once(large).chain(small).collect()
}

fn small_then_large(n: usize, rng: &mut Rng) -> Vec<Board> {
    large_then_small(n, rng).into_iter().rev().collect()
}

fn growing(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |index, left| draw_or_win(left.min(index + 1), rng))
}

fn shrinking(n: usize, rng: &mut Rng) -> Vec<Board> {
    growing(n, rng).into_iter().rev().collect()
}

/// About one case in k has k vertices or more, so state goes stale for every length of time.
fn mixed(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |index, left| {
        let size = if index + 1 == MOST_CASES { left } else { 2000 / rng.usize(1..=1500) };
        draw_or_win(size.min(left), rng)
    })
}

fn draw_or_win(n: usize, rng: &mut Rng) -> Board {
    if rng.bool() { any_family(n, rng) } else { slightly_white(n, rng) }
}

fn after_larger(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |index, left| match index % 2 {
        0 => most_white(left.min(rng.usize(16..=30)), rng),
        _ => any_family(left.min(rng.usize(4..=12)), rng),
    })
}

/// Each flaw in each family, as far as n has room for them.
fn deep_flaws(n: usize, rng: &mut Rng) -> Vec<Board> {
    let mut kinds = (0..FAMILIES).cartesian_product(FLAWS).collect_vec();
    rng.shuffle(&mut kinds);
    // A case may get up to two vertices more, for its parity.
    let share = (n / kinds.len()).saturating_sub(2).max(ROOM_FOR_A_FLAW);
    batch(n, |index, left| {
        let Some(&(family, flaw)) = kinds.get(index) else { return path(left) };
        let mut size = share + rng.usize(..2);
        if spine::answer(&member_of(family, size, rng)) != "Draw" {
            size += 1;
        }
        if size <= left { flaw.in_a(|n| member_of(family, n, rng), size) } else { path(left) }
    })
}

/// Whatever is left of the first case turns the draw into a win.
fn two_large(n: usize, rng: &mut Rng) -> Vec<Board> {
    vec![most_white(n.div_ceil(2), rng), fork(n / 2)]
}

/// No early exit spares a program the walk along either. With even halves, a draw and then a win.
fn two_spines(n: usize, _: &mut Rng) -> Vec<Board> {
    let half = n.div_ceil(2);
    vec![path(half).with_marks([1, half]), fork(n - half).with_marks([1])]
}
