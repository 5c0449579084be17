//! Tree-Tac-Toe by minimax, from the rules alone.

use crate::game::explanation::Answer;
use crate::tree::board::Board;
use crate::tree::positions::{Memo, bits};

/// In White's order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Black,
    Draw,
    White,
}

/// Whether a player's vertices hold a path of three.
pub fn has_three(neighbours: &[usize], owned: usize) -> bool {
    bits(owned).any(|middle| (neighbours[middle] & owned).count_ones() >= 2)
}

pub fn every_colouring(tree: &Board) -> Vec<(Board, Answer)> {
    let mut search = Search::new(tree);
    let mut solved = Vec::new();
    for white in 0..(1 << tree.size()) - 1 {
        if !has_three(&search.neighbours, white) {
            let board = tree.clone().with_marks(bits(white).map(|bit| bit + 1));
            solved.push((board, search.answer(white)));
        }
    }
    solved
}

pub struct Search {
    neighbours: Vec<usize>,
    /// For Black to move and for White to move. All colourings of a tree share them.
    memos: [Memo<Outcome>; 2],
}

impl Search {
    pub fn new(tree: &Board) -> Self {
        Self { neighbours: tree.neighbour_bits(), memos: [(); 2].map(|()| Memo::new(tree.size())) }
    }

    pub fn answer(&mut self, white: usize) -> Answer {
        match self.outcome(white, 0, true) {
            Outcome::Black => "Black",
            Outcome::Draw => "Draw",
            Outcome::White => "White",
        }
    }

    fn outcome(&mut self, white: usize, black: usize, whites_turn: bool) -> Outcome {
        if let Some(known) = *self.memos[usize::from(whites_turn)].at(white, black) {
            return known;
        }
        let free = ((1 << self.neighbours.len()) - 1) & !(white | black);
        let outcome = if has_three(&self.neighbours, white) {
            Outcome::White
        } else if has_three(&self.neighbours, black) {
            Outcome::Black
        } else if whites_turn {
            let moves = bits(free).map(|v| self.outcome(white | 1 << v, black, false));
            moves.max().unwrap_or(Outcome::Draw)
        } else {
            let moves = bits(free).map(|v| self.outcome(white, black | 1 << v, true));
            moves.min().unwrap_or(Outcome::Draw)
        };
        *self.memos[usize::from(whites_turn)].at(white, black).insert(outcome)
    }
}
