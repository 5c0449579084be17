//! Kinds of argument that several commands take.

use crate::definition::game::Game;
use crate::problems::{GAMES, named};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::time::Duration;

pub const DEFAULT_SEED: u64 = 1;

pub fn problem() -> impl TypedValueParser<Value = &'static Game> {
    let names = PossibleValuesParser::new(GAMES.map(|game| game.name));
    names.try_map(|name| named(&name).ok_or("unknown"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400")
}

/// The bound is far below any size at which the bytes, with a margin on top, could overflow.
pub fn megabytes(text: &str) -> Result<u64, &'static str> {
    let megabytes = text.parse().ok().filter(|megabytes| (1..=1_000_000).contains(megabytes));
    megabytes.ok_or("expected a whole number of megabytes from 1 to 1000000")
}

/// A random seed that is short enough for the user to type again.
pub fn any_seed() -> u64 {
    fastrand::u64(..1_000_000_000)
}
