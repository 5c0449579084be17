//! ABC398E, Tree Game.

mod play;
pub mod search;
mod shapes;
pub mod sides;
mod strategy;

use crate::definition::game::{Game, Site};
use crate::tree::board::{Board, ascending};
use std::time::Duration;

pub static GAME: Game = Game {
    name: "abc398e",
    site: Site::AtCoder,
    format: tree_games::Problem::Abc398e,
    sizes: 2..=100,
    most_cases: 1,
    time_limit: Duration::from_secs(2),
    megabytes: 1024,
    allows: Board::is_unmarked,
    write: |boards| opening(&boards[0]),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer: sides::winner,
    explain: strategy::explain,
    play: play::PLAY,
    quiz: play::QUIZ,
    own_shapes: &[shapes::SHAPES],
    series: shapes::SERIES,
    early_inputs: &["path 100 forward", "star 100 inward", "random 100"],
    benchmark_shapes: &["path"], // It has the most moves.
};

/// The tree as the judge sends it: each edge has its smaller end first.
pub fn opening(board: &Board) -> String {
    Board::new(board.edges.iter().copied().map(ascending).collect()).tree_text()
}
