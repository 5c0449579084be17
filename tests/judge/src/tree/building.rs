//! Steps that make a large tree from a small one. Each keeps the numbering from the root outwards.

use super::board::{Board, Vertex};
use super::shapes::path;

/// Hangs a path of new vertices from one of the board's, and returns its far end.
pub fn hang_path(board: &mut Board, from: Vertex, length: usize) -> Vertex {
    let mut end = from;
    for _ in 0..length {
        let new = board.size() + 1;
        board.edges.push([end, new]);
        board.marked.push(false);
        end = new;
    }
    end
}

/// Hangs the same path from a vertex several times.
pub fn hang_paths(board: &mut Board, from: Vertex, length: usize, times: usize) {
    for _ in 0..times {
        hang_path(board, from, length);
    }
}

/// The unmarked core, grown to n vertices by spreading pairs evenly inside its edges, the last edges
/// first. That keeps the parity of each branch and the difference between the two sides. A single
/// vertex that is left over goes into the first edge.
pub fn stretched(core: &Board, n: usize) -> Board {
    let extra = n - core.size();
    let mut tree = path(1);
    let mut label = vec![1; core.size() + 1];
    for (index, &[parent, child]) in core.edges.iter().enumerate() {
        let pairs = (extra / 2 + index) / core.edges.len();
        let left_over = if index == 0 { extra % 2 } else { 0 };
        label[child] = hang_path(&mut tree, label[parent], 1 + 2 * pairs + left_over);
    }
    tree
}
