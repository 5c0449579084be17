//! A user's input as boards. The solutions' own validator does the reading and checking.

use super::game::Game;
use crate::show::shell;
use crate::tree::board::{Board, Vertex};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use tree_games::{Case, Validator};

/// What `all` takes at the most, to keep its memory within a few gigabytes.
const MOST_CASES: u32 = 4_000_000;
const MOST_VERTICES: usize = 50_000_000;

/// Reads one case at a time.
pub struct Reader {
    validator: Validator,
    /// The file, for messages.
    name: Option<String>,
}

impl Reader {
    pub fn new(game: &Game, source: impl Read + 'static) -> Result<Self> {
        Ok(Self { validator: Validator::new(game.format, source)?, name: None })
    }

    pub fn file(game: &Game, path: &Path) -> Result<Self> {
        let name = shell::path(path);
        let file = File::open(path).context(name.clone())?;
        let reader = Self::new(game, file).context(name.clone())?;
        Ok(Self { name: Some(name), ..reader })
    }

    pub fn stdin(game: &Game) -> Result<Self> {
        Ok(Self { validator: Validator::stdin(game.format)?, name: None })
    }

    pub fn cases(&self) -> u32 {
        self.validator.cases()
    }

    pub fn next_board(&mut self) -> Result<Option<Board>> {
        let board = self.checked_board();
        self.naming_the_file(board)
    }

    pub fn first_board(mut self) -> Result<Board> {
        self.next_board()?.context("the input has no case")
    }

    pub fn all(mut self) -> Result<Vec<Board>> {
        let boards = self.checked_boards();
        self.naming_the_file(boards)
    }

    fn checked_boards(&mut self) -> Result<Vec<Board>> {
        ensure!(self.cases() <= MOST_CASES, "the judge takes at most {MOST_CASES} cases");
        let mut boards = Vec::new();
        let mut vertices = 0;
        while let Some(board) = self.checked_board()? {
            vertices += board.size();
            ensure!(vertices <= MOST_VERTICES, "the judge takes at most {MOST_VERTICES} vertices");
            boards.push(board);
        }
        Ok(boards)
    }

    /// The last case comes only if the rest of the input is right too.
    fn checked_board(&mut self) -> Result<Option<Board>> {
        let Some(board) = self.validator.next_case()?.map(board_of) else { return Ok(None) };
        if !self.validator.has_next_case() {
            self.validator.finish()?;
        }
        Ok(Some(board))
    }

    fn naming_the_file<T>(&self, result: Result<T>) -> Result<T> {
        match &self.name {
            Some(name) => result.with_context(|| name.clone()),
            None => result,
        }
    }
}

fn board_of(case: &Case) -> Board {
    let edges = case.edges.iter().map(|edge| edge.map(|v| v as Vertex));
    let whites = case.colours.match_indices('W').map(|(index, _)| index + 1);
    Board::new(edges.collect()).with_marks(whites)
}
