//! The count of docs/abc398e.md. There is no more to the strategy than choosing a side.

use super::sides::{legal_moves, sides, winner};
use crate::playing::explanation::{Explanation, SMALL, pair_list, parity, vertex_list};
use crate::playing::playable::Side;
use crate::tree::board::Board;

pub fn explain(board: &Board) -> Explanation {
    let [white, black] = sides(board);
    let [p, q] = [white.len(), black.len()];
    let tree_edges = board.edges.len();
    let count = p * q - tree_edges;
    let origin = format!("sides of {p} and {q} make {p} * {q} pairs, less {tree_edges} edges");
    let answer = winner(board);
    let pairs = if count <= SMALL { legal_moves(board) } else { Vec::new() };
    let listed = if pairs.is_empty() { String::new() } else { format!(": {}", pair_list(&pairs)) };
    let whites = white.iter().map(|&v| (v, Side::First));
    Explanation {
        answer,
        reason: format!("the number of legal moves, {count}, is {}: {origin}", parity(count)),
        details: vec![
            "The tree's edges join two sides. An edge within a side closes an odd cycle.".into(),
            format!("The white side has {p}: {}.", vertex_list(&white)),
            format!("The black side has {q}: {}.", vertex_list(&black)),
            format!("So the legal moves are the missing edges between the sides{listed}."),
            format!("Choose {answer} and play any legal move: the judge runs out before you do."),
        ],
        painted: whites.chain(black.iter().map(|&v| (v, Side::Second))).collect(),
        pairs,
        pairing: "can join",
        ..Explanation::default()
    }
}
