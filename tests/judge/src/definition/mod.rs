//! What defines a problem: its constraints, and how its inputs are read and generated.

pub mod game;
pub mod quiz;
pub mod reading;
pub mod recipe;
pub mod shape;
