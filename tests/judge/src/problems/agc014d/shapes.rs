//! Perfect matchings and their near misses. N chooses the parity.

use crate::game::shape::Build::{Fixed, Random};
use crate::game::shape::Shape;
use crate::tree::board::Board;
use crate::tree::shapes::{comb, path, star};
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[
    Shape::new("matched", 2, Random(matched), "random, with a perfect matching if N is even"),
    Shape::new("comb", 2, Fixed(comb), "a path with a leaf on each vertex, if N is even"),
    Shape::new("near-matched", 4, Random(near_matched), "matched, but for three odd branches"),
    Shape::new("equal-sides", 6, Random(equal_sides), "no perfect matching, but equal sides"),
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
