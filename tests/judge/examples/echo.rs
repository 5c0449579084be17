//! For the tests of the validator: prints every token that a solution would get, a line each.
//! Its `main` has the form that `solve_validated` and `play_validated` were made for.
#![allow(deprecated)]

use proconio::source::Source;
use std::io::{self, BufRead, Write};
use tree_games::Problem;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("agc014d") => tree_games::solve_validated(Problem::Agc014d, echo),
        Some("cf1110g") => tree_games::solve_validated(Problem::Cf1110g, echo),
        Some("abc398e") => tree_games::play_validated(echo),
        _ => tree_games::solve_validated(Problem::Cf1110g, |_, output| writeln!(output, "unread")),
    }
}

fn echo<R: BufRead>(source: &mut impl Source<R>, output: &mut impl Write) -> io::Result<()> {
    while !source.is_empty() {
        writeln!(output, "{}", source.next_token_unwrap())?;
    }
    assert_eq!(source.next_token(), None);
    Ok(())
}
