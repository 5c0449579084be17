//! Black and White Tree by search, from the rules alone.

use crate::playing::explanation::Answer;
use crate::playing::minimax::{Minimax, Paints};
use crate::playing::playable::Value;
use crate::tree::board::Board;
use crate::tree::positions::bits;

/// On a fully painted board: is a white vertex left, that is, one without a black neighbour?
pub fn white_survives(neighbours: &[usize], white: usize) -> bool {
    safe_bit(neighbours, white).is_some()
}

/// The lowest bit of a white vertex whose neighbours are all white.
pub fn safe_bit(neighbours: &[usize], white: usize) -> Option<usize> {
    bits(white).find(|&at| neighbours[at] & !white == 0)
}

pub fn winner(tree: &Board) -> Answer {
    if Minimax::for_values(tree, ending).value_with(0) == Value::Win { "First" } else { "Second" }
}

/// The game is over as soon as the full board's result is certain.
pub fn ending(neighbours: &[usize], paints: Paints) -> Option<Value> {
    if white_survives(neighbours, paints.white) {
        return Some(Value::Win);
    }
    let could_be_white = paints.white | paints.free(neighbours.len());
    (!white_survives(neighbours, could_be_white)).then_some(Value::Loss)
}
