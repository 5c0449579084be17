//! Sources of trees: all the small ones, and the shapes that suit every game.

use super::Shape;
use super::board::{Board, NOBODY, Neighbours, Vertex};
use fastrand::Rng;
use itertools::Itertools;

pub const SHAPES: &[Shape] = &[
    Shape::new("path", 1, |n, _| vec![path(n)], "a path"),
    Shape::new("star", 1, |n, _| vec![star(n)], "a star"),
    Shape::new("caterpillar", 1, caterpillar, "a path with leaves at random places"),
    Shape::new("binary", 1, |n, _| vec![Board::grown(n, |v| v / 2)], "a complete binary tree"),
    Shape::new("random", 1, |n, rng| vec![random(n, rng)], "a uniformly random tree"),
];

fn caterpillar(n: usize, rng: &mut Rng) -> Vec<Board> {
    let spine = n.div_ceil(2);
    vec![Board::grown(n, |v| if v <= spine { v - 1 } else { rng.usize(1..=spine) })]
}

pub fn path(n: usize) -> Board {
    Board::grown(n, |v| v - 1)
}

pub fn star(n: usize) -> Board {
    Board::grown(n, |_| 1)
}

/// Aldous's construction: once shuffled, all labelled trees are equally likely.
pub fn random(n: usize, rng: &mut Rng) -> Board {
    Board::grown(n, |v| rng.usize(1..=n).min(v - 1))
}

/// Every tree of n vertices, up to isomorphism. Each is a smaller one with a new leaf.
pub fn all(n: usize) -> Vec<Board> {
    if n == 1 {
        return vec![path(1)];
    }
    let with_leaf = |(tree, at): (Board, Vertex)| Board::new([tree.edges, vec![[at, n]]].concat());
    all(n - 1).into_iter().cartesian_product(1..n).map(with_leaf).unique_by(fingerprint).collect()
}

/// Equal for two small trees exactly when they are isomorphic.
fn fingerprint(tree: &Board) -> Option<u64> {
    /// A subtree as sorted, nested brackets: 1 opens and 0 closes.
    fn brackets(neighbours: &Neighbours, v: Vertex, parent: Vertex) -> u64 {
        let children = neighbours[v].iter().filter(|&&child| child != parent);
        let inner = children.map(|&child| brackets(neighbours, child, v)).sorted();
        inner.fold(1, |code, child| code << (child.ilog2() + 1) | child) << 1
    }
    let neighbours = tree.neighbours();
    tree.vertices().map(|root| brackets(&neighbours, root, NOBODY)).min()
}
