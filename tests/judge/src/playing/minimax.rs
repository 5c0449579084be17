//! Plain game search for a painting game. It gives the expected answers on small boards, so it
//! knows only the rules, and is kept apart from the search that `play`'s opponent uses.

use super::painting::{Ending, Paints};
use super::playable::{Side, Value};
use crate::tree::board::Board;
use crate::tree::positions::{Memo, bits};

pub struct Minimax {
    neighbours: Vec<usize>,
    ending: Ending,
    /// One for each side to move. All colourings of a tree share them.
    memos: [Memo<Value>; 2],
}

impl Minimax {
    pub fn new(tree: &Board, ending: Ending) -> Self {
        let memos = [Memo::new(tree.size()), Memo::new(tree.size())];
        Self { neighbours: tree.neighbour_bits(), ending, memos }
    }

    /// First's result, if these vertices start white.
    pub fn value_with(&mut self, white: usize) -> Value {
        self.value(Paints { white, black: 0 }, Side::First)
    }

    fn value(&mut self, paints: Paints, side: Side) -> Value {
        if let Some(known) = *self.memos[side as usize].at(paints.white, paints.black) {
            return known;
        }
        let value = (self.ending)(&self.neighbours, paints).unwrap_or_else(|| {
            let wanted = if side == Side::First { Value::Win } else { Value::Loss };
            let mut best = if side == Side::First { Value::Loss } else { Value::Win };
            for at in bits(paints.free(self.neighbours.len())) {
                match self.value(paints.with(side, 1 << at), side.other()) {
                    Value::Draw => best = Value::Draw,
                    after if after == wanted => return wanted,
                    _ => {}
                }
            }
            best
        });
        *self.memos[side as usize].at(paints.white, paints.black).insert(value)
    }
}
