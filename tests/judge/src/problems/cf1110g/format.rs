//! The statement's constraints, and an input as text.

use crate::tree::board::Board;

pub const MOST_VERTICES: usize = 500_000;
pub const MOST_CASES: usize = 50_000;

pub fn write(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &board.tree_text();
        text.extend(board.marked[1..].iter().map(|&white| if white { 'W' } else { 'N' }));
        text.push('\n');
    }
    text
}
