//! AGC014D, Black and White Tree.

mod hidden_defect;
mod kuhn_path;
mod odd_subtrees;
mod play;
pub mod search;
mod series;
mod shapes;
mod slow_matching;
mod strategy;

use crate::definition::game::{Game, Site};
use crate::definition::recipe::EarlyInput;
use crate::tree::board::Board;
use crate::tree::order::Order::*;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "agc014d",
    site: Site::AtCoder,
    format: tree_games::Problem::Agc014d,
    sizes: 2..=100_000,
    most_cases: 1,
    time_limit: Duration::from_secs(2),
    megabytes: 256,
    answers: ["First", "Second"],
    allows_marks: Board::is_unmarked,
    write: |boards| boards[0].tree_text(),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer: odd_subtrees::winner,
    explain: strategy::explain,
    play: play::PLAY,
    quiz: play::QUIZ,
    added_general_shapes: &[shapes::SHAPES],
    special_shapes: &[hidden_defect::SHAPES],
    series: series::SERIES,
    early_inputs: &[
        EarlyInput { shape: "path", n: 100_000, order: Forward },
        EarlyInput { shape: "star", n: 100_000, order: Inward },
        EarlyInput { shape: "matched", n: 100_000, order: Shuffled },
        EarlyInput { shape: "path", n: 100_000, order: Shuffled },
    ],
    benchmark_shapes: &["path", "random", "matched"],
};
