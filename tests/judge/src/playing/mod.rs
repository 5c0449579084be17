//! Playing and explaining a game. Nothing here knows a particular one.

pub mod console;
pub mod duel;
pub mod explanation;
pub mod minimax;
pub mod painting;
pub mod picture;
pub mod playable;
