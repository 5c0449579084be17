//! CF1110G, Tree-Tac-Toe. A board's marked vertices are the ones that start white.

pub mod attack;
mod batches;
mod flaws;
mod format;
mod play;
pub mod search;
mod series;
mod shapes;
mod single_changes;
mod small_draws;
mod spine;
pub mod strategy;
mod then_tiny;
mod whitest;

use crate::definition::game::{Game, Site};
use crate::definition::recipe::EarlyInput;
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
    allows_marks: format::is_still_open,
    write: format::write,
    search: search::every_colouring,
    answer: spine::answer,
    explain: strategy::explain,
    play: play::PLAY,
    quiz: play::QUIZ,
    added_general_shapes: &[shapes::DRAW_FAMILIES, shapes::WINS, flaws::SHAPES, batches::SHAPES],
    special_shapes: &[
        small_draws::SHAPES,
        single_changes::SHAPES,
        whitest::SHAPES,
        then_tiny::SHAPES,
    ],
    series: series::SERIES,
    early_inputs: &[
        EarlyInput { shape: "path", n: 500_000, order: Forward },
        EarlyInput { shape: "white-star", n: 500_000, order: Forward },
        EarlyInput { shape: "many-small", n: 500_000, order: Forward },
    ],
    benchmark_shapes: &["path", "random", "two-forks", "many-small"],
};
