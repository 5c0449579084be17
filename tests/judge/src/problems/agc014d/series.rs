//! The inputs that a problem setter would add to break plausible solutions.

use crate::definition::recipe::{EVERY_SHAPE, Series};
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const EVEN: RangeInclusive<usize> = 100_000..=100_000;
const ODD: RangeInclusive<usize> = 99_999..=99_999;

pub const SERIES: &[Series] = &[
    // Sizes, degrees and counts of leaves at which one byte or two wrap round.
    Series::new(&["path"], 255..=260, &[Forward]),
    Series::new(&["star"], 255..=260, &[Forward, Inward]),
    Series::new(&["spider", "broom", "comb"], 510..=518, &[Shuffled]),
    Series::new(&["path"], 65_535..=65_540, &[Forward]),
    Series::new(&["star"], 65_535..=65_540, &[Forward, Inward]),
    // Defects that are large or many: a few, then 257 odd branches on a hub, and 256 hubs.
    Series::new(&["large-hubs", "many-hubs"], 22..=88, Order::ROOTED).doubling(),
    Series::new(&["large-hubs"], 1546..=1546, Order::ROOTED),
    Series::new(&["many-hubs"], 2562..=2562, Order::ROOTED),
    // Both answers in each range of sizes.
    Series::new(&["matched", "deep-defects"], 32..=32_768, &[Shuffled]).doubling(),
    // With an odd N First always wins, so most of the largest inputs are even.
    Series::new(&["path", "star"], ODD, &[Shuffled, Forward]),
    Series::new(&["caterpillar", "binary", "random", "comb", "spider", "broom"], ODD, &[Shuffled]),
    Series::new(&["matched", "near-matched", "equal-sides"], ODD, &[Shuffled]),
    Series::new(EVERY_SHAPE, EVEN, &[Shuffled]),
    Series::new(&["path", "star", "spider", "comb"], EVEN, Order::UNSHUFFLED),
    Series::new(&["binary", "broom", "matched", "near-matched"], EVEN, &[Forward, Inward]),
    Series::new(&["deep-matched", "deep-defects"], EVEN, Order::ROOTED),
    Series::new(&["deep-hubs"], EVEN, &[Forward]),
    // A program may take the vertices from either end, and the edges too.
    Series::new(&["kuhn-path"], EVEN, &[Forward, Backward, Descending, Inward]),
];
