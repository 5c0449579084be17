//! The answer in linear time, without building a matching.

use crate::playing::playable::Answer;
use crate::tree::board::Board;

/// A perfect matching must consist of the edges that cut off an odd subtree. For even n these touch
/// every vertex, so they are one exactly when there are n / 2 of them.
pub fn winner(board: &Board) -> Answer {
    let size = subtree_sizes(board);
    let odd_subtrees = board.vertices().filter(|&v| size[v] % 2 == 1).count();
    if 2 * odd_subtrees == board.size() { "Second" } else { "First" }
}

/// Peels off one leaf after another, and the last vertex is the root. That needs no adjacency lists,
/// which would take much of a test's time: a leaf's sum of neighbours is its parent.
fn subtree_sizes(board: &Board) -> Vec<usize> {
    let mut degree = vec![0_u32; board.size() + 1];
    let mut sum_of_neighbours = vec![0; board.size() + 1];
    for &[u, v] in &board.edges {
        for (from, to) in [(u, v), (v, u)] {
            degree[from] += 1;
            sum_of_neighbours[from] += to;
        }
    }
    let mut size = vec![1; board.size() + 1];
    for mut leaf in board.vertices() {
        while degree[leaf] == 1 {
            let parent = sum_of_neighbours[leaf];
            degree[leaf] = 0;
            degree[parent] -= 1;
            sum_of_neighbours[parent] -= leaf;
            size[parent] += size[leaf];
            leaf = parent;
        }
    }
    size
}
