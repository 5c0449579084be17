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
    let rooted = rooted_at_a_leaf(board);
    subtree(rooted.order[0], &rooted, &notes).to_string()
}

fn subtree(v: Vertex, rooted: &Rooted, notes: &impl Fn(Vertex) -> Vec<String>) -> Tree<String> {
    let label = match notes(v).join("; ") {
        none if none.is_empty() => v.to_string(),
        some => format!("{v} ({some})"),
    };
    let narrow = GlyphPalette { item_indent: "─ ", skip_indent: "  ", ..GlyphPalette::new() };
    let children = (1..rooted.parent.len()).filter(|&child| rooted.parent[child] == v);
    let subtrees = children.map(|child| subtree(child, rooted, notes));
    Tree::new(label).with_glyphs(narrow).with_leaves(subtrees)
}
