//! Plays any game in which First paints a free vertex white and Second paints one black.

use super::playable::{Move, Playable, Prospect, Side, Value};
use crate::tree::board::{Board, Vertex};
use crate::tree::positions::{Memo, bit, bits};

/// Bit sets of vertices.
#[derive(Clone, Copy)]
pub struct Paints {
    pub white: usize,
    pub black: usize,
}

/// First's result if the game is over, as it must be on a full board. It gets each vertex's
/// neighbours as a bit set.
pub type Ending = fn(&[usize], Paints) -> Option<Value>;
/// The reason for that result, in words.
pub type WhyOver = fn(&[usize], Paints) -> String;

pub struct Painting {
    ending: Ending,
    why_over: WhyOver,
    neighbours: Vec<usize>,
    starts_white: usize,
    /// All positions come from one start, so the paints alone tell whose turn it is.
    memo: Memo<Prospect>,
}

impl Painting {
    pub fn new(board: &Board, ending: Ending, why_over: WhyOver) -> Self {
        let starts_white = board.marks().map(bit).sum();
        Self {
            ending,
            why_over,
            neighbours: board.neighbour_bits(),
            starts_white,
            memo: Memo::new(board.size()),
        }
    }

    fn paints(&self, played: &[Move]) -> Paints {
        let mut paints = Paints { white: self.starts_white, black: 0 };
        for (index, vertices) in played.iter().enumerate() {
            paints = paints.with(Side::to_move(index), bit(vertices[0]));
        }
        paints
    }

    fn search(&mut self, paints: Paints, side: Side) -> Prospect {
        if let Some(known) = *self.memo.at(paints.white, paints.black) {
            return known;
        }
        let prospect =
            (self.ending)(&self.neighbours, paints).map(Prospect::over).unwrap_or_else(|| {
                let free = bits(paints.free(self.neighbours.len()));
                let choices = free.map(|at| self.search(paints.with(side, 1 << at), side.other()));
                let best =
                    choices.max_by_key(|after| after.rank(side)).expect("the board is not full");
                Prospect { moves_left: best.moves_left + 1, ..best }
            });
        *self.memo.at(paints.white, paints.black).insert(prospect)
    }
}

impl Paints {
    pub fn free(self, n: usize) -> usize {
        ((1 << n) - 1) & !(self.white | self.black)
    }

    pub fn with(self, side: Side, vertex_bit: usize) -> Self {
        match side {
            Side::First => Self { white: self.white | vertex_bit, ..self },
            Side::Second => Self { black: self.black | vertex_bit, ..self },
        }
    }
}

impl Playable for Painting {
    fn legal_moves(&self, played: &[Move]) -> Vec<Move> {
        bits(self.paints(played).free(self.neighbours.len())).map(|at| vec![at + 1]).collect()
    }

    fn why_illegal(&self, played: &[Move], wanted: &Move) -> String {
        format!("Vertex {} is already {}", wanted[0], self.notes(played, wanted[0]).concat())
    }

    fn prospect(&mut self, played: &[Move]) -> Prospect {
        self.search(self.paints(played), Side::to_move(played.len()))
    }

    fn why_over(&self, played: &[Move]) -> String {
        (self.why_over)(&self.neighbours, self.paints(played))
    }

    fn notes(&self, played: &[Move], v: Vertex) -> Vec<String> {
        let Paints { white, black } = self.paints(played);
        let colours = [("white", white), ("black", black)].into_iter();
        colours.filter(|(_, set)| set & bit(v) != 0).map(|(name, _)| name.into()).collect()
    }
}
