//! The largest inputs that the problems allow. Their answers follow from how they are built.

use super::samples::Sample;
use super::trees::{one_fork, path, star, two_forks};

/// A name, and the tree of a given size.
type Shape = (&'static str, fn(usize) -> String);

const PATH: Shape = ("a path", path);
const STAR: Shape = ("a star", star);
const ONE_FORK: Shape = ("a path with one end forked", one_fork);
const TWO_FORKS: Shape = ("a path with both ends forked", two_forks);

/// For ABC398E, an output has only the winning side.
pub fn inputs(problem: &str) -> Vec<Sample> {
    match problem {
        "agc014d" => vec![
            bare_tree(PATH, 100_000, "Second"),
            bare_tree(PATH, 99_999, "First"),
            bare_tree(STAR, 100_000, "First"),
            bare_tree(ONE_FORK, 100_000, "First"),
        ],
        "cf1110g" => vec![
            board(PATH, 500_000, ['N', 'N'], "Draw"),
            board(PATH, 500_000, ['W', 'W'], "Draw"),
            board(PATH, 499_999, ['W', 'W'], "White"),
            board(STAR, 500_000, ['N', 'N'], "White"),
            board(STAR, 257, ['N', 'N'], "White"), // A degree of 256 must not wrap round.
            board(STAR, 256, ['W', 'N'], "White"),
            board(ONE_FORK, 500_000, ['N', 'N'], "Draw"),
            board(ONE_FORK, 500_000, ['W', 'N'], "White"),
            board(ONE_FORK, 499_999, ['W', 'N'], "Draw"),
            board(TWO_FORKS, 500_000, ['N', 'N'], "Draw"),
            board(TWO_FORKS, 499_999, ['N', 'N'], "White"),
            most_cases(),
        ],
        "abc398e" => vec![
            bare_tree(PATH, 100, "First"), // 50 * 50 - 99 moves, the most there can be.
            bare_tree(PATH, 99, "Second"), // 50 * 49 - 98.
            bare_tree(STAR, 100, "Second"), // None.
        ],
        _ => panic!("{problem} has no largest inputs"),
    }
}

fn bare_tree((name, tree): Shape, n: usize, answer: &str) -> Sample {
    Sample {
        name: format!("{name} of {n} vertices"),
        input: tree(n),
        output: format!("{answer}\n"),
    }
}

/// Only the vertices 1 and n may be white.
fn board(shape: Shape, n: usize, [first, last]: [char; 2], answer: &str) -> Sample {
    let Sample { name, input, output } = bare_tree(shape, n, answer);
    Sample {
        name: format!("{name}, coloured {first}N...N{last}"),
        input: format!("1\n{input}{first}{}{last}\n", "N".repeat(n - 2)),
        output,
    }
}

fn most_cases() -> Sample {
    let two_cases = format!("{}WNNNNNNNW\n{}NNNNNNNNNNN\n", path(9), path(11));
    Sample {
        name: "50000 paths of 9 and 11 vertices in turn, the shorter with white ends".into(),
        input: format!("50000\n{}", two_cases.repeat(25_000)),
        output: "White\nDraw\n".repeat(25_000),
    }
}
