//! The two strategies of docs/agc014d.md.

use crate::playing::explanation::{Explanation, pair_list, rounds};
use crate::tree::board::{Board, NOBODY, Vertex};

pub fn explain(board: &Board) -> Explanation {
    let rooted = board.rooted(1);
    let mut partner = vec![NOBODY; board.size() + 1];
    let mut pairs = Vec::new();
    for &v in rooted.order.iter().rev() {
        let parent = rooted.parent[v];
        if partner[v] == NOBODY {
            if parent == NOBODY || partner[parent] != NOBODY {
                return surround(board, v, &partner);
            }
            partner[v] = parent;
            partner[parent] = v;
            pairs.push([parent, v]);
        }
    }
    Explanation {
        answer: "Second",
        reason: "the tree has a perfect matching".into(),
        details: vec![
            format!("The matching pairs each vertex with a neighbour: {}.", pair_list(&pairs)),
            "Second answers each white vertex with its partner, so none stays white.".into(),
        ],
        pairs,
        pairing: "matched with",
        ..Explanation::default()
    }
}

/// Each neighbour of the stranded vertex is matched with a child. First paints it with a threat to
/// that child, once she has painted the child's other neighbours in the same way.
fn surround(board: &Board, stranded: Vertex, partner: &[Vertex]) -> Explanation {
    let neighbours = board.neighbours();
    let mut pairs = Vec::new();
    let mut to_surround = vec![stranded];
    while let Some(v) = to_surround.pop() {
        for &white in neighbours[v].iter().filter(|&&u| u != partner[v]) {
            pairs.push([white, partner[white]]);
            to_surround.push(partner[white]);
        }
    }
    pairs.reverse();
    let mut details = vec![format!(
        "Pair neighbours from the leaves up, and vertex {stranded} is left without a partner."
    )];
    details.extend(rounds(pairs.len() + 1, |round| match pairs.get(round) {
        Some([white, black]) => format!("First paints {white}; Second must paint {black}."),
        None => {
            format!("First paints {stranded}. All its neighbours are white, so it stays white.")
        }
    }));
    details.push("If Second skips a reply, First paints that vertex, and it stays white.".into());
    Explanation {
        answer: "First",
        reason: "the tree has no perfect matching, so First can keep some vertex white".into(),
        details,
        moves: [pairs.as_flattened(), &[stranded]].concat(),
        pairs,
        pairing: "matched with",
        ..Explanation::default()
    }
}
