//! The statement's constraints, and an input as text.

use crate::tree::board::Board;
use tree_games::Case;

pub const MOST_VERTICES: usize = 500_000;
pub const MOST_CASES: usize = 50_000;

pub fn write(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &board.tree_text();
        text.extend(letters(board));
        text.push('\n');
    }
    text
}

/// The statement allows no board on which the game is over. The validator has that rule.
pub fn is_still_open(board: &Board) -> bool {
    let edges = board.edges.iter().map(|edge| edge.map(|v| v as u32)).collect();
    !Case { edges, colours: letters(board).collect() }.is_game_over()
}

fn letters(board: &Board) -> impl Iterator<Item = char> {
    board.marked[1..].iter().map(|&white| if white { 'W' } else { 'N' })
}
