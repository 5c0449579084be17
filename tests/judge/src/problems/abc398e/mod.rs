//! ABC398E, Tree Game.

mod play;
mod referee;
pub mod search;
mod shapes;
mod sides;
mod strategy;

use crate::game::definition::{Benchmark, Game, Site};
use crate::game::referee::Interaction;
use crate::tree::board::Board;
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
    write: |boards| referee::opening(&boards[0]),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer: sides::winner,
    explain: strategy::explain,
    play: play::PLAY,
    own_shapes: &[shapes::SHAPES],
    series: shapes::SERIES,
    // A path has the most moves, and their number grows with the square of its size.
    benchmark: Benchmark { shapes: &["path"], vertices: |scale| (100 * 100 * scale).isqrt() },
    interaction: Some(Interaction { referee: referee::referee, sample: referee::sample }),
};
