//! The inputs that a problem setter would add to break plausible solutions.

use super::format::{MOST_CASES, MOST_VERTICES};
use crate::definition::recipe::{EVERY_SHAPE, Series};
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const EVEN: RangeInclusive<usize> = MOST_VERTICES..=MOST_VERTICES;
const ODD: RangeInclusive<usize> = MOST_VERTICES - 1..=MOST_VERTICES - 1;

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
    // Each branch of the rules in every case, for work that only one of them does.
    Series::new(&["path"], 1..=4, &[Forward]).times(MOST_CASES),
    Series::new(&["white-end"], 4..=4, &[Forward]).times(MOST_CASES),
    Series::new(&["white-ends"], 3..=5, &[Forward]).times(MOST_CASES),
    Series::new(&["star", "fork", "white-second", "white-prong"], 5..=5, &[Forward])
        .times(MOST_CASES),
    Series::new(&["fork-white-end"], 5..=6, &[Forward]).times(MOST_CASES),
    Series::new(&["two-forks", "long-prong"], 6..=7, &[Forward]).times(MOST_CASES),
    Series::new(&["three-forks"], 8..=8, &[Forward]).times(MOST_CASES),
    // The largest inputs. Shuffled ones take a program several times as long, so they are fewer.
    Series::new(EVERY_SHAPE, EVEN, &[Forward]),
    Series::new(&["path", "white-ends", "fork-white-end"], ODD, &[Forward]),
    Series::new(&["path", "star", "most-white"], EVEN, &[Shuffled]),
    Series::new(&["two-forks"], ODD, &[Shuffled]),
    Series::new(&["path"], EVEN, &[Backward, Flipped, Descending, Alternate, Zigzag]),
    Series::new(&["star"], EVEN, &[Flipped, Inward]),
    // The lowest three quarters of the labels decide nothing, so an early exit comes late.
    Series::new(&["binary", "white-binary"], EVEN, &[Inward]),
    // A fifth of the size is enough to show quadratic time.
    Series::new(&["path", "star"], 100_000..=100_000, &[Backward, Centred, Scattered, Sorted]),
    Series::new(&["caterpillar", "random", "fork", "white-ends"], 100_000..=100_000, &[Shuffled]),
    Series::new(&["deep-flaws"], 100_000..=100_000, &[Shuffled]),
    // The draws of 7 to 10 vertices. At 10, the limits on T and on the sum of n meet.
    Series::new(&["small-draws"], 7 * MOST_CASES..=MOST_VERTICES, &[Shuffled])
        .in_steps_of(MOST_CASES),
    // Every way to win, in both parities, in cases of about 40, 400 and 5,000 vertices.
    Series::new(&["single-changes"], 4000..=4001, &[Shuffled]),
    Series::new(&["single-changes"], 40_000..=40_001, &[Shuffled]),
    Series::new(&["single-changes"], MOST_VERTICES - 1..=MOST_VERTICES, &[Shuffled]),
    // The largest gadget tree behind each early exit.
    Series::new(&["pairs-on-forks", "singles-on-forks"], EVEN, &[Forward]),
    Series::new(&["pairs-on-path", "singles-apart"], EVEN, &[Forward]),
];
