//! For the tests of the validator: prints every token that a solution would get, a line each.

use proconio::source::Source;
use std::io::{self, Write};
use tree_games::{Problem, validated};

fn main() -> io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("agc014d") => echo(Problem::Agc014d),
        Some("cf1110g") => echo(Problem::Cf1110g),
        Some("abc398e") => echo(Problem::Abc398e),
        _ => {
            let (_source, mut output) = validated(Problem::Cf1110g);
            writeln!(output, "unread")
        }
    }
}

fn echo(problem: Problem) -> io::Result<()> {
    let (mut source, mut output) = validated(problem);
    while !source.is_empty() {
        writeln!(output, "{}", source.next_token_unwrap())?;
    }
    assert_eq!(source.next_token(), None);
    output.flush()
}
