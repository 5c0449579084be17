//! Black and White Tree by search, from the rules alone.

use crate::game::explanation::Answer;
use crate::tree::board::Board;
use crate::tree::positions::{Memo, bits};

/// On a fully painted board: is a white vertex left, that is, one without a black neighbour?
pub fn white_survives(neighbours: &[usize], white: usize) -> bool {
    safe_bit(neighbours, white).is_some()
}

/// The lowest bit of a white vertex whose neighbours are all white.
pub fn safe_bit(neighbours: &[usize], white: usize) -> Option<usize> {
    bits(white).find(|&at| neighbours[at] & !white == 0)
}

pub fn winner(tree: &Board) -> Answer {
    let mut search = Search { neighbours: tree.neighbour_bits(), memo: Memo::new(tree.size()) };
    if search.first_wins(0, 0) { "First" } else { "Second" }
}

struct Search {
    neighbours: Vec<usize>,
    memo: Memo<bool>,
}

impl Search {
    fn first_wins(&mut self, white: usize, black: usize) -> bool {
        if let Some(known) = *self.memo.at(white, black) {
            return known;
        }
        let free = ((1 << self.neighbours.len()) - 1) & !(white | black);
        let first_wins = if free == 0 {
            white_survives(&self.neighbours, white)
        } else if white.count_ones() == black.count_ones() {
            bits(free).any(|v| self.first_wins(white | 1 << v, black))
        } else {
            bits(free).all(|v| self.first_wins(white, black | 1 << v))
        };
        *self.memo.at(white, black).insert(first_wins)
    }
}
