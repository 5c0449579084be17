//! Tree Game for a person. No move rules out another, so counting does the work of a search.

use super::sides::{legal_moves, odd_cycle, winner};
use crate::definition::quiz::{Quiz, QuizCase};
use crate::playing::explanation::{parity, partners};
use crate::playing::playable::{Move, Play, Playable, Prospect, Side, Value};
use crate::tree::board::{Board, Edge, Vertex};
use itertools::Itertools;

pub const PLAY: Play = Play {
    rules: [
        "First and Second add an edge in turn. It must be new, and close no cycle of odd length.",
        "Whoever cannot move loses.",
    ],
    side_name: Side::name,
    vertices_in_a_move: 2,
    moves_matter: false,
    on: |board| Box::new(TreeGame { board: board.clone(), all_moves: legal_moves(board) }),
};

pub const QUIZ: Quiz = Quiz {
    sizes: &[5, 6, 7, 8],
    cases: &[
        QuizCase { applies_to: |board| winner(board) == "First", shapes: &["random"] },
        QuizCase { applies_to: |board| winner(board) == "Second", shapes: &["random"] },
    ],
};

struct TreeGame {
    board: Board,
    all_moves: Vec<Edge>,
}

impl Playable for TreeGame {
    fn legal_moves(&self, played: &[Move]) -> Vec<Move> {
        self.all_moves.iter().map(Move::from).filter(|edge| !played.contains(edge)).collect()
    }

    fn why_illegal(&self, _: &[Move], wanted: &Move) -> String {
        let [i, j] = [wanted[0], wanted[1]];
        let distance = self.board.rooted(i).depths()[j];
        match distance {
            0 => "An edge needs two different vertices".into(),
            _ if distance % 2 == 1 => format!("The edge {i} {j} is already there"),
            _ => {
                format!("The edge {i} {j} closes the odd cycle {}", odd_cycle(&self.board, [i, j]))
            }
        }
    }

    fn prospect(&mut self, played: &[Move]) -> Prospect {
        let for_first = if self.all_moves.len() % 2 == 1 { Value::Win } else { Value::Loss };
        let moves_left = (self.all_moves.len() - played.len()) as u8;
        Prospect { for_first, moves_left }
    }

    fn why_over(&self, played: &[Move]) -> String {
        let moves = played.len();
        let stuck = Side::to_move(moves).name();
        format!("{stuck} cannot move, as the number of legal moves, {moves}, was {}", parity(moves))
    }

    fn notes(&self, played: &[Move], v: Vertex) -> Vec<String> {
        let added = played.iter().map(|edge| [edge[0], edge[1]]).collect_vec();
        match &partners(&added, v)[..] {
            [] => Vec::new(),
            others => vec![format!("joined to {}", others.iter().join(", "))],
        }
    }
}
