//! Boards: their shapes, orders, enumeration, shrinking and drawing. Nothing here knows a game.

pub mod board;
pub mod building;
pub mod drawing;
pub mod enumeration;
pub mod order;
pub mod positions;
pub mod shapes;
pub mod shrink;
