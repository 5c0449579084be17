//! The statement's constraints, and an input as text.

use crate::tree::board::Board;

pub const MOST_VERTICES: usize = 500_000;
pub const MOST_CASES: usize = 50_000;

/// A vertex is uncoloured, and no vertex lies on two white edges.
pub fn allows(board: &Board) -> bool {
    let mut white_edges_at = vec![0; board.size() + 1];
    for &[u, v] in &board.edges {
        if board.marked[u] && board.marked[v] {
            white_edges_at[u] += 1;
            white_edges_at[v] += 1;
        }
    }
    board.marks().count() < board.size() && white_edges_at.iter().all(|&count| count < 2)
}

pub fn write(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &board.tree_text();
        text.extend(board.marked[1..].iter().map(|&white| if white { 'W' } else { 'N' }));
        text.push('\n');
    }
    text
}
