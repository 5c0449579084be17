//! The inputs that a problem setter would add to break plausible solutions.

use super::format::{MOST_CASES, MOST_VERTICES};
use crate::definition::recipe::{EVERY_SHAPE, Series};
use crate::tree::order::Order::{self, *};
use std::ops::RangeInclusive;

const EVEN: RangeInclusive<usize> = MOST_VERTICES..=MOST_VERTICES;
const ODD: RangeInclusive<usize> = MOST_VERTICES - 1..=MOST_VERTICES - 1;
const FIVE_LARGEST: RangeInclusive<usize> = MOST_VERTICES - 4..=MOST_VERTICES;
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
    // A fifth of the size shows most quadratic programs sooner. The full size follows below.
    Series::new(&["path", "star"], 100_000..=100_000, &[Backward, Centred, Scattered, Sorted]),
    Series::new(&["caterpillar", "random", "fork", "white-ends"], 100_000..=100_000, &[Shuffled]),
    Series::new(&["deep-flaws"], 100_000..=100_000, &[Shuffled]),
    // The draws of 7 to 10 vertices in turn, for a search that serves only some of them.
    Series::new(&["small-draws"], CASES_OF_7_TO_10, &[Shuffled]).in_steps_of(MOST_CASES),
    // Every way to win, in both parities, in cases of about 40, 400 and 5,000 vertices.
    Series::new(&["single-changes"], 4000..=4001, &[Shuffled]),
    Series::new(&["single-changes"], 40_000..=40_001, &[Shuffled]),
    Series::new(&["single-changes"], MOST_VERTICES - 1..=MOST_VERTICES, &[Shuffled]),
    // The largest gadget tree behind each early exit.
    Series::new(&["pairs-on-forks", "singles-on-forks"], EVEN, &[Forward]),
    Series::new(&["pairs-on-path", "singles-apart"], EVEN, &[Forward]),
    Series::new(&["pairs-on-comb", "pairs-apart"], EVEN, &[Forward]),
    // The other draws of up to 10 vertices, each in every case. The wrong parity makes it rule 3.
    Series::new(&["white-end"], 2..=3, &[Forward]).times(MOST_CASES),
    Series::new(&["fork", "fork-white-end"], 4..=4, &[Forward]).times(MOST_CASES),
    Series::new(&["path", "white-end"], 5..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["white-ends", "fork"], 6..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["fork-white-end"], 7..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["two-forks"], 8..=10, &[Forward]).times(MOST_CASES),
    // Those without a white vertex, under new labels in every case.
    Series::new(&["small-paths", "small-forks"], CASES_OF_7_TO_10, &[Shuffled])
        .in_steps_of(MOST_CASES),
    Series::new(&["small-two-forks"], 8 * MOST_CASES..=MOST_VERTICES, &[Shuffled])
        .in_steps_of(2 * MOST_CASES),
    // The other branches of the rules, on boards that a shortcut for tiny ones does not take.
    Series::new(&["star", "white-second", "white-prong"], 10..=10, &[Forward]).times(MOST_CASES),
    Series::new(&["long-prong", "three-forks"], 10..=10, &[Forward]).times(MOST_CASES),
    // The fullest containers, before tiny cases of each size.
    Series::new(&["star-then-tiny", "pairs-then-tiny"], FIVE_LARGEST, &[Forward]),
    Series::new(&["comb-then-tiny", "path-then-tiny"], FIVE_LARGEST, &[Forward]),
    // Quadratic time with a small constant, as from moving the entries of a vector.
    Series::new(&["path"], EVEN, &[Centred, Scattered, Sorted]),
    Series::new(&["star"], EVEN, &[Backward, Centred, Scattered, Sorted]),
    Series::new(&["caterpillar", "random", "fork", "white-ends"], EVEN, &[Shuffled]),
];
