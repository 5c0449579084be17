//! What a game consists of. Nothing here knows a particular one.

pub mod definition;
pub mod dialogue;
pub mod duel;
pub mod explanation;
pub mod painting;
pub mod picture;
pub mod playable;
pub mod reading;
pub mod recipe;
pub mod referee;
pub mod shape;
