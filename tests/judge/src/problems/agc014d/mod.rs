//! AGC014D, Black and White Tree.

mod odd_subtrees;
mod play;
pub mod search;
mod shapes;
mod strategy;

use crate::definition::game::{Game, Site};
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
    write: |boards| boards[0].tree_text(),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer: odd_subtrees::winner,
    explain: strategy::explain,
    play: play::PLAY,
    own_shapes: &[shapes::SHAPES],
    series: shapes::SERIES,
    early_inputs: &[
        ("path", 100_000, Forward),
        ("star", 100_000, Inward),
        ("matched", 100_000, Shuffled),
        ("path", 100_000, Shuffled),
    ],
    benchmark_shapes: &["path", "random", "matched"],
};
