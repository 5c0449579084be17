//! Black and White Tree for a person.

use super::odd_subtrees::winner;
use super::search::{ending, safe_bit};
use crate::definition::quiz::{Quiz, QuizCase};
use crate::playing::minimax::Paints;
use crate::playing::painting::Painting;
use crate::playing::playable::{Play, Side};

pub const PLAY: Play = Play {
    rules: [
        "First paints a free vertex white, then Second paints one black, and so on.",
        "First wins with a white vertex whose neighbours are all white. Otherwise Second wins.",
    ],
    side_name: Side::name,
    vertices_in_a_move: 1,
    moves_matter: true,
    on: |board| Box::new(Painting::new(board, ending, why)),
};

pub const QUIZ: Quiz = Quiz {
    sizes: &[6, 7, 8, 10], // Mostly even, as an odd size gives the answer away.
    cases: &[
        QuizCase { applies_to: |board| winner(board) == "Second", shapes: &["matched"] },
        QuizCase {
            applies_to: |board| winner(board) == "First",
            shapes: &["near-matched", "equal-sides", "random"],
        },
    ],
};

fn why(neighbours: &[usize], Paints { white, .. }: Paints) -> String {
    match safe_bit(neighbours, white) {
        Some(at) => format!("vertex {} and all its neighbours are white", at + 1),
        None => "every vertex is black or has a black neighbour".into(),
    }
}
