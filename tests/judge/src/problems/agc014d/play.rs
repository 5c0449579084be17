//! Black and White Tree for a person. It stops as soon as no move can change the result.

use super::search::{safe_bit, white_survives};
use crate::playing::painting::{Painting, Paints};
use crate::playing::playable::{Play, Side, Value};

pub const PLAY: Play = Play {
    rules: [
        "First paints a free vertex white, then Second paints one black, and so on.",
        "First wins with a white vertex whose neighbours are all white. Otherwise Second wins.",
    ],
    side_name: Side::name,
    vertices_in_a_move: 1,
    moves_matter: true,
    on: |board| Box::new(Painting::new(board, ending, why)),
};

fn ending(neighbours: &[usize], paints: Paints) -> Option<Value> {
    let could_be_white = paints.white | paints.free(neighbours.len());
    if white_survives(neighbours, paints.white) {
        Some(Value::Win)
    } else if !white_survives(neighbours, could_be_white) {
        Some(Value::Loss)
    } else {
        None
    }
}

fn why(neighbours: &[usize], Paints { white, .. }: Paints) -> String {
    match safe_bit(neighbours, white) {
        Some(at) => format!("vertex {} and all its neighbours are white", at + 1),
        None => "every vertex is black or has a black neighbour".into(),
    }
}
