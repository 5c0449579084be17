//! A user's input as boards. The solutions' own validator does the reading and checking.

use super::game::Game;
use crate::show::shell;
use crate::tree::board::{Board, Vertex};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Cursor;
use std::path::Path;
use tree_games::Validator;

/// What `all_boards` takes at the most, to keep its memory within a few gigabytes.
const MOST_CASES: u32 = 4_000_000;
const MOST_VERTICES: usize = 50_000_000;

/// Lets `read` read a file, and names the file in any error.
pub fn from_file<T>(
    game: &Game,
    path: &Path,
    read: impl Fn(&mut Validator) -> Result<T>,
) -> Result<T> {
    let file = File::open(path).map_err(Into::into);
    let result = file.and_then(|file| read(&mut Validator::new(game.format, file)?));
    result.with_context(|| shell::path(path))
}

pub fn from_bytes(game: &Game, bytes: impl Into<Vec<u8>>) -> Result<Vec<Board>> {
    all_boards(&mut Validator::new(game.format, Cursor::new(bytes.into()))?)
}

/// The last case comes only if the rest of the input is right too.
pub fn next_board(input: &mut Validator) -> Result<Board> {
    let case = input.next_case()?.context("the input has no more cases")?;
    let edges = case.edges.iter().map(|edge| edge.map(|v| v as Vertex));
    let whites = case.colours.match_indices('W').map(|(index, _)| index + 1);
    let board = Board::new(edges.collect()).with_marks(whites);
    if !input.has_next_case() {
        input.finish()?;
    }
    Ok(board)
}

pub fn all_boards(input: &mut Validator) -> Result<Vec<Board>> {
    ensure!(input.cases() <= MOST_CASES, "the judge takes at most {MOST_CASES} cases");
    let mut boards = Vec::new();
    let mut vertices = 0;
    while input.has_next_case() {
        let board = next_board(input)?;
        vertices += board.size();
        ensure!(vertices <= MOST_VERTICES, "the judge takes at most {MOST_VERTICES} vertices");
        boards.push(board);
    }
    Ok(boards)
}
