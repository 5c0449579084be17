//! A path on which Kuhn's matching takes about n² / 24 steps, from either side of the 2-colouring.
//! It does not help to try a free neighbour first, to start from a greedy matching, or to sort.
//!
//! The path repeats the six places `x y z w p q`, and its perfect matching is x-y, z-w, p-q. By the
//! labels, z first takes y, and p takes q. Then each x in turn tries the q before it, and searches
//! the whole path back to its start in vain. On the other side, w does the same towards the far end.

use crate::tree::board::{Board, ascending};
use itertools::Itertools;

const PERIOD: usize = 6;
const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;
const W: usize = 3;
const P: usize = 4;
const Q: usize = 5;

pub fn kuhn_path(n: usize) -> Board {
    let places = |names: &'static [usize]| (0..n).filter(|place| names.contains(&(place % PERIOD)));
    let one_side = places(&[Z, P]).rev().chain(places(&[X]));
    let other_side = places(&[Y, Q]).chain(places(&[W]).rev());
    let mut label = vec![0; n];
    for (place, v) in one_side.chain(other_side).zip(1..) {
        label[place] = v;
    }
    let edges = label.into_iter().tuple_windows().map(|(u, v)| ascending([u, v]));
    Board::new(edges.sorted().collect())
}
