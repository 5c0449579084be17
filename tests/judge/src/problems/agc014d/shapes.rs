//! Perfect matchings and their near misses. N chooses the parity.
//!
//! With an even N, each vertex has an odd number of branches of odd size. A *defect* is a vertex with
//! more than one, and a tree without a defect has a perfect matching. Two equal defects of opposite
//! colours leave the sides equal.

use super::kuhn_path::kuhn_path;
use super::slow_matching::{dead_end, deep_comb, long_comb, sparse_comb};
use crate::definition::shape::Generator::{Fixed, Random};
use crate::definition::shape::Shape;
use crate::tree::board::{Board, Vertex};
use crate::tree::building::{hang_paths, stretched};
use crate::tree::shapes::{path, star};
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[
    Shape::new("matched", 2, Random(matched), "random, with a perfect matching if N is even"),
    Shape::new("near-matched", 4, Random(near_matched), "matched, but for three odd branches"),
    Shape::new("equal-sides", 6, Random(equal_sides), "no perfect matching, but equal sides"),
    Shape::new("deep-matched", 8, Fixed(deep_matched), "two forks far from the leaves, matched"),
    Shape::new("deep-defects", 6, Fixed(deep_defects), "two forks with three long odd arms each"),
    Shape::new("deep-hubs", 14, Fixed(deep_hubs), "two vertices with five long odd branches each"),
    Shape::new("large-hubs", 10, Fixed(large_hubs), "two vertices with many odd branches"),
    Shape::new("many-hubs", 10, Fixed(many_hubs), "many vertices with three odd branches"),
    Shape::new("kuhn-path", 2, Fixed(kuhn_path), "with --order forward, slow for Kuhn's matching"),
    Shape::new("long-comb", 2, Fixed(long_comb), "a path with a leg of two on each vertex"),
    Shape::new("sparse-comb", 2, Fixed(sparse_comb), "a path with a leg of two on every fourth"),
    Shape::new("deep-comb", 2, Fixed(deep_comb), "a path with a leg of four on every second"),
    Shape::new(
        "dead-end",
        16,
        Random(dead_end),
        "in forward order, slow for Hopcroft-Karp without marks",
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

/// It has the degrees of `deep_defects`, so only the lengths of the arms tell the two apart.
fn deep_matched(n: usize) -> Board {
    stretched(&with_parents(&[1, 2, 2, 3, 3, 4, 5]), n)
}

fn deep_defects(n: usize) -> Board {
    stretched(&with_parents(&[1, 2, 2, 3, 3]), n)
}

/// The parents of the vertices from 2 on.
fn with_parents(parents: &[Vertex]) -> Board {
    Board::grown(parents.len() + 1, |v| parents[v - 2])
}

fn deep_hubs(n: usize) -> Board {
    stretched(&row_of_hubs(2, 5), n)
}

/// Here and in `many_hubs`, the branches are few enough to get three vertices each. So from n = 20 on,
/// no two leaves are twins.
fn large_hubs(n: usize) -> Board {
    let room = (n - 4) / 6;
    let branches = if room % 2 == 1 { room } else { room - 1 };
    stretched(&row_of_hubs(2, branches.max(3)), n)
}

fn many_hubs(n: usize) -> Board {
    let pairs_of_hubs = (n - 2) / 20;
    stretched(&row_of_hubs(2 * pairs_of_hubs.max(1), 3), n)
}

/// A path of two and then the hubs, each with an odd number of leaves. The root lies in no odd branch
/// of a hub. So a program that overlooks the hubs finds all else matched, up to the root.
fn row_of_hubs(hubs: usize, leaves: usize) -> Board {
    let mut row = path(2 + hubs);
    for hub in 3..=2 + hubs {
        hang_paths(&mut row, hub, 1, leaves);
    }
    row
}
