//! Black and White Tree by search, from the rules alone.

use crate::playing::minimax::{Minimax, Paints};
use crate::playing::playable::{Answer, Value};
use crate::tree::board::Board;
use crate::tree::positions::bits;

/// The lowest bit of a white vertex whose neighbours are all white.
pub fn safe_bit(neighbours: &[usize], white: usize) -> Option<usize> {
    bits(white).find(|&at| neighbours[at] & !white == 0)
}

pub fn winner(tree: &Board) -> Answer {
    if Minimax::for_values(tree, ending).value_with(0) == Value::Win { "First" } else { "Second" }
}

/// The game is over as soon as the full board's result is certain.
pub fn ending(neighbours: &[usize], paints: Paints) -> Option<Value> {
    if safe_bit(neighbours, paints.white).is_some() {
        return Some(Value::Win);
    }
    let could_be_white = paints.white | paints.free(neighbours.len());
    safe_bit(neighbours, could_be_white).is_none().then_some(Value::Loss)
}
