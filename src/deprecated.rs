//! For copies of a solution whose `main` hands a function to the library.

use crate::{Output, Problem, ValidatedSource};
use std::io::{self, BufWriter, Write};

/// Calls `solve` once, on the whole input, and ends the process.
#[deprecated(note = "read from `tree_games::validated(problem)` in `main`")]
pub fn solve_validated(
    problem: Problem,
    solve: impl FnOnce(&mut ValidatedSource, &mut Output) -> io::Result<()>,
) -> ! {
    run(problem, Output::new(BufWriter::new(io::stdout())), solve)
}

/// Lets `play` play one game of ABC398E, and ends the process.
#[deprecated(note = "read from `tree_games::validated(Problem::Abc398e)` in `main`")]
pub fn play_validated(play: impl FnOnce(&mut ValidatedSource, &mut Output) -> io::Result<()>) -> ! {
    // Pasted, such a file writes straight to stdout, which sends each line without a flush.
    run(Problem::Abc398e, Output::new(BufWriter::with_capacity(0, io::stdout())), play)
}

fn run(
    problem: Problem,
    mut output: Output,
    solve: impl FnOnce(&mut ValidatedSource, &mut Output) -> io::Result<()>,
) -> ! {
    let solved = solve(&mut ValidatedSource::new(problem, &output), &mut output);
    let flushed = solved.and_then(|()| output.flush());
    output.or_exit(flushed.map_err(Into::into));
    std::process::exit(0)
}
