//! Perfect matchings and their near misses. N chooses the parity.

use crate::definition::recipe::{EVERY_SHAPE, Series};
use crate::definition::shape::Build::Random;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::order::Order::{self, Forward, Inward, Shuffled};
use crate::tree::shapes::{path, star};
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[
    Shape::new("matched", 2, Random(matched), "random, with a perfect matching if N is even"),
    Shape::new("near-matched", 4, Random(near_matched), "matched, but for three odd branches"),
    Shape::new("equal-sides", 6, Random(equal_sides), "no perfect matching, but equal sides"),
];

pub const SERIES: &[Series] = &[
    // Sizes, degrees and counts of leaves at which one byte or two wrap round.
    Series::new(&["path", "star"], 255..=260, &[Forward, Inward]),
    Series::new(&["spider", "broom", "comb"], 510..=518, &[Shuffled]),
    Series::new(&["path", "star"], 65_535..=65_540, &[Forward, Inward]),
    Series::new(EVERY_SHAPE, 99_999..=100_000, &[Shuffled]),
    Series::new(&["path", "star"], 99_999..=99_999, &[Forward]),
    // With an odd N First always wins, so the rest are even.
    Series::new(&["path", "star", "spider", "comb"], 100_000..=100_000, Order::UNSHUFFLED),
    Series::new(
        &["binary", "broom", "matched", "near-matched"],
        100_000..=100_000,
        &[Forward, Inward],
    ),
];

fn matched(n: usize, rng: &mut Rng) -> Board {
    with_pairs(path(2), n, rng)
}

fn near_matched(n: usize, rng: &mut Rng) -> Board {
    with_pairs(star(4), n, rng)
}

fn equal_sides(n: usize, rng: &mut Rng) -> Board {
    with_pairs(Board::grown(6, |v| if v <= 4 { 1 } else { 2 }), n, rng)
}

/// Hangs paths of two on a core of even size, which neither makes nor breaks a perfect matching.
/// The core's last vertices get one each first, so that twin leaves do not give the answer away.
fn with_pairs(core: Board, n: usize, rng: &mut Rng) -> Board {
    let mut to_cover = core.vertices().rev();
    let mut edges = core.edges;
    for v in edges.len() + 2..=n {
        let parent = match v % 2 {
            0 => v - 1,
            _ => to_cover.next().unwrap_or_else(|| rng.usize(1..v)),
        };
        edges.push([parent, v]);
    }
    Board::new(edges)
}
