//! ABC398E, Tree Game.

mod play;
pub mod search;
mod series;
mod shapes;
pub mod sides;
mod strategy;

use crate::definition::game::{Game, Site};
use crate::definition::recipe::EarlyInput;
use crate::tree::board::{Board, ascending};
use crate::tree::order::Order::*;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "abc398e",
    site: Site::AtCoder,
    format: tree_games::Problem::Abc398e,
    sizes: 2..=100,
    most_cases: 1,
    time_limit: Duration::from_secs(2),
    megabytes: 1024,
    answers: ["First", "Second"],
    allows_marks: Board::is_unmarked,
    write: |boards| opening(&boards[0]),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer: sides::winner,
    explain: strategy::explain,
    play: play::PLAY,
    quiz: play::QUIZ,
    added_general_shapes: &[shapes::SHAPES],
    special_shapes: &[],
    series: series::SERIES,
    early_inputs: &[
        EarlyInput { shape: "path", n: 100, order: Forward },
        EarlyInput { shape: "star", n: 100, order: Inward },
        EarlyInput { shape: "random", n: 100, order: Shuffled },
    ],
    benchmark_shapes: &["path"], // It has the most moves.
};

/// The tree as the judge sends it: each edge has its smaller end first.
pub fn opening(board: &Board) -> String {
    Board::new(board.edges.iter().copied().map(ascending).collect()).tree_text()
}
