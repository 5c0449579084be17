//! A small board as text.

use super::board::{Board, Rooted, Vertex};
use termtree::{GlyphPalette, Tree};

/// From vertex 1 if it is a leaf, or else from the farthest one: a path is then one line.
pub fn rooted_at_a_leaf(board: &Board) -> Rooted {
    let from_one = board.rooted(1);
    if board.neighbours()[1].len() <= 1 {
        return from_one;
    }
    let depth = from_one.depths();
    board.rooted(board.vertices().max_by_key(|&v| depth[v]).unwrap_or(1))
}

/// A line for each vertex, with its notes in brackets.
pub fn draw(board: &Board, notes: impl Fn(Vertex) -> Vec<String>) -> String {
    draw_lines(board, |v| with_notes(v, &notes(v)))
}

pub fn with_notes(v: Vertex, notes: &[String]) -> String {
    if notes.is_empty() { v.to_string() } else { format!("{v} ({})", notes.join("; ")) }
}

/// Each vertex's line hangs from that of its parent.
pub fn draw_lines(board: &Board, line: impl Fn(Vertex) -> String) -> String {
    let rooted = rooted_at_a_leaf(board);
    subtree(rooted.order[0], &rooted, &line).to_string()
}

fn subtree(v: Vertex, rooted: &Rooted, line: &impl Fn(Vertex) -> String) -> Tree<String> {
    let narrow = GlyphPalette { item_indent: "─ ", skip_indent: "  ", ..GlyphPalette::new() };
    let children = (1..rooted.parent.len()).filter(|&child| rooted.parent[child] == v);
    let subtrees = children.map(|child| subtree(child, rooted, line));
    Tree::new(line(v)).with_glyphs(narrow).with_leaves(subtrees)
}
