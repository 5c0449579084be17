//! The inputs that a problem setter would add to break plausible solutions. They run by size, and
//! those of one size in this order, so the cheap ones come first.

use super::format::{MOST_CASES, MOST_VERTICES};
use crate::definition::recipe::{EVERY_SHAPE, Series};
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const EVEN: RangeInclusive<usize> = MOST_VERTICES..=MOST_VERTICES;
const ODD: RangeInclusive<usize> = MOST_VERTICES - 1..=MOST_VERTICES - 1;
const FIVE_LARGEST: RangeInclusive<usize> = MOST_VERTICES - 4..=MOST_VERTICES;
/// It shows most quadratic programs sooner than the full size does.
const A_FIFTH: RangeInclusive<usize> = 100_000..=100_000;
/// At 10 vertices a case, the limits on T and on the sum of n meet.
const CASES_OF_7_TO_10: RangeInclusive<usize> = 7 * MOST_CASES..=MOST_VERTICES;

pub const SERIES: &[Series] = &[
    // Sizes, degrees, and counts of forks and of white vertices at which one byte wraps round.
    Series::new(&["path", "star", "white-star", "white-ends"], 255..=260, &[Forward]),
    Series::new(&["spider", "broom", "comb", "stripes"], 510..=521, &[Shuffled]),
    Series::new(&["white-ends"], 3..=4, &[Forward]).times(256),
    // The same for two bytes.
    Series::new(&["star", "white-star", "white-ends"], 65_536..=65_540, &[Inward]),
    Series::new(&["spider", "comb", "stripes"], 131_076..=131_076, &[Forward]),
    // Both answers in each range of sizes.
    Series::new(&["two-forks", "deep-fork"], 32..=32_768, &[Shuffled]).doubling(),
    // A flaw thousands of edges from the ends, with the parity that the largest inputs lack.
    Series::new(&["deep-white", "deep-fork", "deep-cross"], 19_999..=19_999, &[Forward]),
    // Many forks that decide nothing, at either end of the labels.
    Series::new(&["binary"], 1024..=16_384, Order::ROOTED).doubling(),
    // Every shape at the largest size.
    Series::new(EVERY_SHAPE, EVEN, &[Forward]),
    Series::new(&["path", "white-ends", "fork-white-end"], ODD, &[Forward]),
    // The largest gadget tree behind each early exit.
    Series::new(&["pairs-on-forks", "singles-on-forks"], EVEN, &[Forward]),
    Series::new(&["pairs-on-path", "singles-apart"], EVEN, &[Forward]),
    Series::new(&["pairs-on-comb", "pairs-apart"], EVEN, &[Forward]),
    // The fullest containers, before tiny cases of each size. The fifth path is `large-then-ones`.
    Series::new(&["star-then-tiny", "pairs-then-tiny", "comb-then-tiny"], FIVE_LARGEST, &[Forward]),
    Series::new(&["path-then-tiny"], MOST_VERTICES - 4..=MOST_VERTICES - 1, &[Forward]),
    // Each draw of up to 10 vertices in every case. The wrong parity makes it rule 3.
    Series::new(&["path"], 1..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["white-end"], 2..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["white-ends"], 3..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["fork", "fork-white-end"], 4..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["two-forks"], 6..=10, &[Forward]).times(MOST_CASES),
    // Each other branch of the rules in every case, for work that only one of them does. A shortcut
    // for tiny boards does not take those of 10 vertices.
    Series::new(&["star", "white-second", "white-prong"], 5..=5, &[Forward]).times(MOST_CASES),
    Series::new(&["long-prong"], 6..=7, &[Forward]).times(MOST_CASES),
    Series::new(&["three-forks"], 8..=8, &[Forward]).times(MOST_CASES),
    Series::new(&["star", "white-second", "white-prong"], 10..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["long-prong", "three-forks"], 10..=10, &[Forward]).times(MOST_CASES),
    // The draws of 7 to 10 vertices under new labels in every case: all in turn, for a search that
    // serves only some of them, and each one without a white vertex by itself.
    Series::new(&["small-draws", "small-paths", "small-forks"], CASES_OF_7_TO_10, &[Shuffled])
        .in_steps_of(MOST_CASES),
    Series::new(&["small-two-forks"], 8 * MOST_CASES..=MOST_VERTICES, &[Shuffled])
        .in_steps_of(2 * MOST_CASES),
    // Every way to win, in both parities, in cases of about 40, 400 and 5,000 vertices.
    Series::new(&["single-changes"], 4000..=4001, &[Shuffled]),
    Series::new(&["single-changes"], 40_000..=40_001, &[Shuffled]),
    Series::new(&["single-changes"], MOST_VERTICES - 1..=MOST_VERTICES, &[Shuffled]),
    // Orders. The full size shows quadratic time with a small constant, as from moving the entries of
    // a vector.
    Series::new(&["path", "star"], A_FIFTH, &[Backward, Centred, Scattered, Sorted]),
    Series::new(&["path"], EVEN, &[Flipped, Descending, Alternate, Zigzag]),
    Series::new(&["star"], EVEN, &[Flipped, Inward]),
    Series::new(&["path", "star"], EVEN, &[Backward, Centred, Scattered, Sorted]),
    // The lowest three quarters of the labels decide nothing, so an early exit comes late.
    Series::new(&["binary", "white-binary"], EVEN, &[Inward]),
    // Large shuffled trees take a program several times as long, so they are fewer.
    Series::new(
        &["caterpillar", "random", "fork", "white-ends", "deep-flaws"],
        A_FIFTH,
        &[Shuffled],
    ),
    Series::new(&["two-forks"], ODD, &[Shuffled]),
    Series::new(&["path", "star", "most-white"], EVEN, &[Shuffled]),
    Series::new(&["caterpillar", "random", "fork", "white-ends"], EVEN, &[Shuffled]),
];
