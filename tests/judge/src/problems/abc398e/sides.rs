//! The tree's 2-colouring, and the moves and the answer that follow from it.

use crate::playing::playable::Answer;
use crate::tree::board::{Board, Edge, Vertex, ascending};
use itertools::Itertools;
use std::iter::successors;

/// The vertices at an even and at an odd distance from vertex 1, in ascending order.
pub fn sides(board: &Board) -> [Vec<Vertex>; 2] {
    let depth = board.rooted(1).depths();
    [0, 1].map(|parity| board.vertices().filter(|&v| depth[v] % 2 == parity).collect())
}

/// Counts the legal moves by a formula, so it is independent of the solution, which lists them.
pub fn winner(board: &Board) -> Answer {
    let [even, odd] = sides(board);
    if (even.len() * odd.len() - board.edges.len()) % 2 == 1 { "First" } else { "Second" }
}

/// All moves that are legal at the start, in ascending order and each with i < j.
pub fn legal_moves(board: &Board) -> Vec<Edge> {
    let [even, odd] = sides(board);
    let parent = board.rooted(1).parent;
    let across = even.into_iter().cartesian_product(odd);
    let missing = across.filter(|&(u, v)| parent[u] != v && parent[v] != u);
    missing.map(|(u, v)| ascending([u, v])).sorted().collect()
}

/// The cycle that an edge within one side closes with the tree, such as `1-2-3-1`.
pub fn odd_cycle(board: &Board, [i, j]: Edge) -> String {
    let parent = board.rooted(j).parent;
    successors(Some(i), |&v| (v != j).then(|| parent[v])).chain([i]).join("-")
}
