//! Tree-Tac-Toe for a person.

use super::search::ending;
use super::strategy::{Rule, winning_rule};
use crate::definition::quiz::{Quiz, QuizCase};
use crate::playing::minimax::Paints;
use crate::playing::painting::Painting;
use crate::playing::playable::{Play, Side};
use crate::tree::positions::bits;
use itertools::Itertools;

pub const PLAY: Play = Play {
    rules: [
        "White and Black colour a free vertex in turn, White first.",
        "Whoever first owns a path of three vertices wins. A full board without one is a draw.",
    ],
    side_name: |side| if side == Side::First { "White" } else { "Black" },
    vertices_in_a_move: 1,
    moves_matter: true,
    on: |board| Box::new(Painting::new(board, ending, why)),
};

pub const QUIZ: Quiz = Quiz {
    sizes: &[6, 7, 8, 9],
    cases: &[
        QuizCase {
            applies_to: |board| winning_rule(board) == Some(Rule::DegreeFour),
            shapes: &["trident", "many-small"],
        },
        QuizCase {
            applies_to: |board| winning_rule(board) == Some(Rule::TwoLongArms),
            shapes: &["long-prong", "white-second", "white-prong", "three-forks", "many-small"],
        },
        QuizCase {
            applies_to: |board| winning_rule(board) == Some(Rule::TwoForks),
            shapes: &["two-forks", "white-ends", "fork-white-end"],
        },
        // The shapes of rule 3 are draws at the other parity, so each is the other's near miss.
        QuizCase {
            applies_to: |board| winning_rule(board).is_none(),
            shapes: &["two-forks", "white-ends", "fork-white-end", "fork", "white-end"],
        },
    ],
};

fn why(neighbours: &[usize], paints: Paints) -> String {
    for (owner, owned) in [("White", paints.white), ("Black", paints.black)] {
        for middle in bits(owned) {
            if let Some((left, right)) = bits(neighbours[middle] & owned).next_tuple() {
                return format!("{owner} owns the path {}-{}-{}", left + 1, middle + 1, right + 1);
            }
        }
    }
    "the board is full, and nobody owns a path of three".into()
}
