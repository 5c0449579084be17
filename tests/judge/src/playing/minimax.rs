//! Plain game search, for any game in which First paints a free vertex white and Second paints one
//! black. It knows only the rules. Both the answers to small boards and `play` come from it.

use super::playable::{Prospect, Side, Value};
use crate::tree::board::Board;
use crate::tree::positions::bits;
use itertools::Itertools;

/// Bit sets of vertices.
#[derive(Clone, Copy)]
pub struct Paints {
    pub white: usize,
    pub black: usize,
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

/// First's result if the game is over, as it must be on a full board. It gets each vertex's
/// neighbours as a bit set.
pub type Ending = fn(&[usize], Paints) -> Option<Value>;

pub struct Minimax {
    pub neighbours: Vec<usize>,
    ending: Ending,
    /// Whether any winning move will do. That is far faster, but makes `moves_left` inexact.
    takes_first_win: bool,
    /// Each bit set's digits read in base 3, which numbers the ways to paint the tree.
    ternary: Vec<usize>,
    /// For each of those ways, and each side to move.
    known: Vec<[Option<Prospect>; 2]>,
}

impl Minimax {
    pub fn new(tree: &Board, ending: Ending) -> Self {
        let power = |exponent| 3_usize.pow(exponent as u32);
        let ternary = (0..1 << tree.size()).map(|set| bits(set).map(power).sum()).collect();
        let known = vec![[None; 2]; power(tree.size())];
        Self { neighbours: tree.neighbour_bits(), ending, takes_first_win: false, ternary, known }
    }

    /// For a caller that wants only values, and never `moves_left`.
    pub fn for_values(tree: &Board, ending: Ending) -> Self {
        Self { takes_first_win: true, ..Self::new(tree, ending) }
    }

    /// First's result, if these vertices start white.
    pub fn value_with(&mut self, white: usize) -> Value {
        self.prospect(Paints { white, black: 0 }, Side::First).for_first
    }

    pub fn prospect(&mut self, paints: Paints, side: Side) -> Prospect {
        let number = self.ternary[paints.white] + 2 * self.ternary[paints.black];
        if let Some(known) = self.known[number][side as usize] {
            return known;
        }
        if let Some(for_first) = (self.ending)(&self.neighbours, paints) {
            return Prospect { for_first, moves_left: 0 };
        }
        let enough = self.takes_first_win.then_some(Value::Win);
        let free = bits(paints.free(self.neighbours.len()));
        let choices = free.map(|at| self.prospect(paints.with(side, 1 << at), side.other()));
        let tried = choices.take_while_inclusive(|after| Some(after.value(side)) != enough);
        let best = tried.max_by_key(|after| after.rank(side)).expect("a vertex is free");
        let prospect = Prospect { moves_left: best.moves_left + 1, ..best };
        *self.known[number][side as usize].insert(prospect)
    }
}
