//! The inputs that a problem setter would add to break plausible solutions.

use crate::definition::recipe::Series;
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const LARGEST: RangeInclusive<usize> = 100..=100;
/// The judge sends each edge with its smaller end first, so the others would repeat one of these.
const ORDERS_OF_A_PATH: &[Order] =
    &[Forward, Backward, Alternate, Zigzag, Centred, Scattered, Sorted];

pub const SERIES: &[Series] = &[
    // Each size that the other inputs skip, in a short game. First wins at the even ones.
    Series::new(&["side-of-two"], 13..=14, &[Shuffled]),
    Series::new(&["side-of-two"], 17..=20, &[Shuffled]),
    Series::new(&["side-of-two"], 23..=98, &[Shuffled]),
    // The sizes that just fill a word also get the other answer, and a long game.
    Series::new(&["side-of-three", "random"], 32..=64, &[Shuffled]).doubling(),
    Series::new(&["path"], LARGEST, ORDERS_OF_A_PATH),
    Series::new(&["star"], LARGEST, Order::UNSHUFFLED),
    Series::new(&["path"], 99..=99, &[Forward]),
    Series::new(&["broom", "double-star"], LARGEST, &[Forward, Inward]),
    Series::new(&["side-of-two", "return-path"], LARGEST, Order::ROOTED),
];
