//! A random tree that would have a perfect matching, but for two defects that nothing sets apart: they
//! have the lowest degree that a defect can have, a random place, and labels in the middle.

use crate::definition::shape::Generator::Random;
use crate::definition::shape::Shape;
use crate::tree::board::{Board, Vertex};
use crate::tree::building::hang_path;
use crate::tree::shapes::path;
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[Shape::new(
    "hidden-defect",
    12,
    Random(hidden_defect),
    "matched, but for two ordinary forks",
)];

/// The vertices of `hang_defects`.
const FLAWED: usize = 10;

fn hidden_defect(n: usize, rng: &mut Rng) -> Board {
    let mut tree = path(2);
    grow_by_pairs(&mut tree, (n - FLAWED) / 4 * 2, &[], rng);
    let place = rng.usize(tree.vertices());
    let defects = hang_defects(&mut tree, place);
    grow_by_pairs(&mut tree, n, &defects, rng);
    tree
}

/// The smallest tree with equal sides and no twin leaves that has no perfect matching. Returns its two
/// defects.
///
/// ```text
///     from --- o --- o --- o --- D --- D --- o --- o --- o
///                                |     |
///                                o     o
/// ```
fn hang_defects(tree: &mut Board, from: Vertex) -> [Vertex; 2] {
    let first = hang_path(tree, from, 4);
    hang_path(tree, first, 1);
    let second = hang_path(tree, first, 1);
    hang_path(tree, second, 1);
    hang_path(tree, second, 3);
    [first, second]
}

/// A path of two neither makes nor mends a defect. If `size` is odd, the last has one vertex.
fn grow_by_pairs(tree: &mut Board, size: usize, spared: &[Vertex], rng: &mut Rng) {
    while tree.size() < size {
        let from = rng.usize(tree.vertices());
        let length = (size - tree.size()).min(2);
        if !spared.contains(&from) {
            hang_path(tree, from, length);
        }
    }
}
