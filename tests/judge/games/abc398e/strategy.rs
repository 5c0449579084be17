//! The count of docs/abc398e.md. There is no more to the strategy than choosing a side.

use super::referee::legal_moves;
use super::{answer, sides};
use crate::games::board::Board;
use crate::games::explanation::{Colour, Explanation, SMALL, pair_list, vertex_list};

pub fn explain(board: &Board) -> Explanation {
    let [white, black] = sides(board);
    let (a, b, tree_edges) = (white.len(), black.len(), board.edges.len());
    let (count, answer) = (a * b - tree_edges, answer(board));
    let pairs = if count <= SMALL { legal_moves(board) } else { Vec::new() };
    let listed = if pairs.is_empty() { String::new() } else { format!(": {}", pair_list(&pairs)) };
    let whites = white.iter().map(|&v| (v, Colour::White));
    Explanation {
        answer,
        reason: format!("the number of legal moves, {count}, is {}", ["even", "odd"][count % 2]),
        details: vec![
            format!("The white side has {a}: {}.", vertex_list(&white)),
            format!("The black side has {b}: {}.", vertex_list(&black)),
            format!(
                "Pairs across, less the tree's edges: {a} * {b} - {tree_edges} = {count}{listed}."
            ),
            format!("Choose {answer} and play any legal move: the judge runs out before you do."),
        ],
        painted: whites.chain(black.iter().map(|&v| (v, Colour::Black))).collect(),
        pairs,
        pairing: "can join",
        ..Explanation::default()
    }
}
