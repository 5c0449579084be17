//! The largest paths, stars and forked paths, whose answers follow from how they are built.

use crate::common::{BUILDS, Outcome, path, tree};

fn star(n: usize) -> String {
    tree(n, |_| 1)
}

fn one_fork(n: usize) -> String {
    tree(n, |v| if v == n { n - 2 } else { v - 1 })
}

fn two_forks(n: usize) -> String {
    tree(n, |v| match v {
        ..=4 => 1,
        _ if v == n => n - 2,
        _ => v - 1,
    })
}

#[test]
fn agc014d() {
    let n = 100_000;
    for (input, answer) in
        [(path(n), "Second"), (path(n - 1), "First"), (star(n), "First"), (one_fork(n), "First")]
    {
        for build in BUILDS {
            assert_eq!(build.solve("agc014d", &*input), Outcome::success(answer), "{build:?}");
        }
    }
}

#[test]
fn cf1110g() {
    let even = 500_000;
    let odd = even - 1;
    for (shape, n, [first, last], answer) in [
        (path as fn(usize) -> String, even, ['N', 'N'], "Draw"),
        (path, even, ['W', 'W'], "Draw"),
        (path, odd, ['W', 'W'], "White"),
        (star, even, ['N', 'N'], "White"),
        (star, 257, ['N', 'N'], "White"), // A degree of 256 must not wrap round.
        (star, 256, ['W', 'N'], "White"),
        (one_fork, even, ['N', 'N'], "Draw"),
        (one_fork, even, ['W', 'N'], "White"),
        (one_fork, odd, ['W', 'N'], "Draw"),
        (two_forks, even, ['N', 'N'], "Draw"),
        (two_forks, odd, ['N', 'N'], "White"),
    ] {
        let input = format!("1\n{}{first}{}{last}\n", shape(n), "N".repeat(n - 2));
        for build in BUILDS {
            let outcome = build.solve("cf1110g", &*input);
            assert_eq!(outcome, Outcome::success(answer), "{build:?}, {n}, {first}..{last}");
        }
    }
}
