//! The inputs that a problem setter would add to break plausible solutions.

use crate::definition::recipe::Series;
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const EVEN: RangeInclusive<usize> = 100_000..=100_000;
const ODD: RangeInclusive<usize> = 99_999..=99_999;
/// A shape of `slow_matching` is slow from one side at the first size, and from the other at the last.
const FOR_BOTH_SIDES: RangeInclusive<usize> = 99_998..=100_000;
const COMBS: &[&str] = &["long-comb", "sparse-comb", "deep-comb"];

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
    // Only a root on the smaller side of an odd path meets a vertex with two unmatched children.
    // Here the other side has the lowest and the highest quarter of the labels.
    Series::new(&["kuhn-path"], 29..=29, &[Zigzag]),
    Series::new(&["kuhn-path"], 499..=499, &[Zigzag]),
    Series::new(&["kuhn-path"], 4999..=4999, &[Zigzag]),
    Series::new(&["kuhn-path"], ODD, &[Zigzag]),
    // With an odd N First always wins, so most of the largest inputs are even.
    Series::new(&["path", "star"], ODD, &[Shuffled, Forward]),
    Series::new(&["caterpillar", "binary", "random", "comb", "spider", "broom"], ODD, &[Shuffled]),
    Series::new(&["matched", "near-matched", "equal-sides"], ODD, &[Shuffled]),
    Series::new(&["path", "star", "caterpillar", "binary", "random"], EVEN, &[Shuffled]),
    Series::new(&["comb", "spider", "broom"], EVEN, &[Shuffled]),
    Series::new(&["matched", "near-matched", "equal-sides"], EVEN, &[Shuffled]),
    Series::new(&["deep-matched", "deep-defects", "deep-hubs"], EVEN, &[Shuffled]),
    Series::new(&["large-hubs", "many-hubs"], EVEN, &[Shuffled]),
    Series::new(&["star", "spider", "comb"], EVEN, Order::UNSHUFFLED),
    // On a path, inward is the same as forward.
    Series::new(&["path"], EVEN, &[Forward, Backward, Flipped, Descending, Alternate]),
    Series::new(&["path"], EVEN, &[Zigzag, Centred, Scattered, Sorted]),
    Series::new(&["binary", "broom", "matched", "near-matched"], EVEN, &[Forward, Inward]),
    Series::new(&["deep-matched", "deep-defects"], EVEN, Order::ROOTED),
    Series::new(&["deep-hubs"], EVEN, &[Forward]),
    // A program may take the vertices from either end, and the edges too.
    Series::new(&["kuhn-path"], EVEN, &[Forward, Backward, Descending, Inward]),
    // Or it takes them as a search meets them.
    Series::new(COMBS, FOR_BOTH_SIDES, &[Masked, MaskedBackward]).in_steps_of(2),
    // For one that sorts its adjacency lists, and one that matches greedily as it reads the edges.
    Series::new(&["long-comb"], FOR_BOTH_SIDES, &[Forward, Zigzag]).in_steps_of(2),
    Series::new(&["dead-end"], FOR_BOTH_SIDES, &[Forward, Backward, Descending]).in_steps_of(2),
    // A program that looks at only some vertices may be lucky once, so this comes several times.
    Series::new(&["hidden-defect"], 6_250..=100_000, &[Shuffled]).doubling(),
    Series::new(&["hidden-defect"], EVEN, Order::ROOTED),
];
