//! The three games. Each folder's `mod.rs` only gathers its parts into a `Game`.

pub mod abc398e;
pub mod agc014d;
pub mod cf1110g;

use crate::definition::game::Game;

pub static GAMES: [&Game; 3] = [&agc014d::GAME, &cf1110g::GAME, &abc398e::GAME];

/// In any letter case.
pub fn named(name: &str) -> Option<&'static Game> {
    GAMES.into_iter().find(|game| game.name.eq_ignore_ascii_case(name))
}
