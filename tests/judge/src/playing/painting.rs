//! A painting game for a person: turns moves into paints, and asks the search about them.

use super::minimax::{Ending, Minimax, Paints};
use super::playable::{Move, Playable, Prospect, Side};
use crate::tree::board::{Board, Vertex};
use crate::tree::positions::{bit, bits};

/// The reason for an `Ending`, in words.
pub type WhyOver = fn(&[usize], Paints) -> String;

pub struct Painting {
    search: Minimax,
    why_over: WhyOver,
    starts_white: usize,
}

impl Painting {
    pub fn new(board: &Board, ending: Ending, why_over: WhyOver) -> Self {
        let starts_white = board.marks().map(bit).sum();
        Self { search: Minimax::new(board, ending), why_over, starts_white }
    }

    fn paints(&self, played: &[Move]) -> Paints {
        let mut paints = Paints { white: self.starts_white, black: 0 };
        for (index, vertices) in played.iter().enumerate() {
            paints = paints.with(Side::to_move(index), bit(vertices[0]));
        }
        paints
    }
}

impl Playable for Painting {
    fn legal_moves(&self, played: &[Move]) -> Vec<Move> {
        bits(self.paints(played).free(self.search.neighbours.len()))
            .map(|at| vec![at + 1])
            .collect()
    }

    fn why_illegal(&self, played: &[Move], wanted: &Move) -> String {
        format!("Vertex {} is already {}", wanted[0], self.notes(played, wanted[0]).concat())
    }

    fn prospect(&mut self, played: &[Move]) -> Prospect {
        self.search.prospect(self.paints(played), Side::to_move(played.len()))
    }

    fn why_over(&self, played: &[Move]) -> String {
        (self.why_over)(&self.search.neighbours, self.paints(played))
    }

    fn notes(&self, played: &[Move], v: Vertex) -> Vec<String> {
        let Paints { white, black } = self.paints(played);
        let owners = [(Side::First, white), (Side::Second, black)].into_iter();
        owners.filter(|(_, set)| set & bit(v) != 0).map(|(side, _)| side.colour().into()).collect()
    }
}
