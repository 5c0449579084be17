//! All the small trees.

use super::board::{Board, NOBODY, Neighbours, Vertex};
use itertools::Itertools;

/// Every tree of n vertices, up to isomorphism. Each is a smaller one with a new leaf.
pub fn all_trees(n: usize) -> Vec<Board> {
    if n == 1 {
        return vec![Board::new(Vec::new())];
    }
    let places = all_trees(n - 1).into_iter().cartesian_product(1..n);
    let grown = places.map(|(tree, at)| Board::new([tree.edges, vec![[at, n]]].concat()));
    grown.unique_by(fingerprint).collect()
}

/// Equal for two small trees exactly when they are isomorphic.
fn fingerprint(tree: &Board) -> Option<String> {
    let neighbours = tree.neighbours();
    tree.vertices().map(|root| brackets(&neighbours, root, NOBODY)).min()
}

/// A subtree as nested brackets, with each vertex's children in sorted order.
fn brackets(neighbours: &Neighbours, v: Vertex, parent: Vertex) -> String {
    let children = neighbours[v].iter().filter(|&&child| child != parent);
    format!("({})", children.map(|&child| brackets(neighbours, child, v)).sorted().format(""))
}
