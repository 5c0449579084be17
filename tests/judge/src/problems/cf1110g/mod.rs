//! CF1110G, Tree-Tac-Toe. A board's marked vertices are the ones that start white.

pub mod attack;
mod batches;
mod format;
mod play;
pub mod search;
mod series;
mod shapes;
mod spine;
pub mod strategy;

use crate::definition::game::{Game, Site};
use crate::tree::order::Order::*;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "cf1110g",
    site: Site::Codeforces,
    format: tree_games::Problem::Cf1110g,
    sizes: 1..=format::MOST_VERTICES,
    most_cases: format::MOST_CASES,
    time_limit: Duration::from_secs(3),
    megabytes: 256,
    answers: ["White", "Draw"],
    write: format::write,
    search: search::every_colouring,
    answer: spine::answer,
    explain: strategy::explain,
    play: play::PLAY,
    own_shapes: &[shapes::DRAW_FAMILIES, shapes::WINS, batches::SHAPES],
    series: series::SERIES,
    early_inputs: &[
        ("path", 500_000, Forward),
        ("white-star", 500_000, Forward),
        ("many-small", 500_000, Forward),
    ],
    benchmark_shapes: &["path", "random", "two-forks", "many-small"],
};
