//! Tree-Tac-Toe by minimax, from the rules alone.

use crate::playing::minimax::{Minimax, Paints};
use crate::playing::playable::{Answer, Value};
use crate::tree::board::Board;
use crate::tree::positions::bits;

/// Whether a player's vertices hold a path of three.
pub fn has_three(neighbours: &[usize], owned: usize) -> bool {
    bits(owned).any(|middle| (neighbours[middle] & owned).count_ones() >= 2)
}

pub fn ending(neighbours: &[usize], paints: Paints) -> Option<Value> {
    if has_three(neighbours, paints.white) {
        Some(Value::Win)
    } else if has_three(neighbours, paints.black) {
        Some(Value::Loss)
    } else {
        (paints.free(neighbours.len()) == 0).then_some(Value::Draw)
    }
}

pub fn every_colouring(tree: &Board) -> Vec<(Board, Answer)> {
    let neighbours = tree.neighbour_bits();
    let mut search = Minimax::for_values(tree, ending);
    let all_white = (1 << tree.size()) - 1;
    let mut solved = Vec::new();
    for white in (0..all_white).filter(|&white| !has_three(&neighbours, white)) {
        let answer = match search.value_with(white) {
            Value::Win => "White",
            Value::Draw => "Draw",
            Value::Loss => "Black",
        };
        solved.push((tree.clone().with_marks(bits(white).map(|bit| bit + 1)), answer));
    }
    solved
}
