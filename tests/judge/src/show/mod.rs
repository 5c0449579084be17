//! Text on its way to a terminal.

pub mod count;
pub mod escape;
pub mod section;
pub mod shell;
pub mod terminal;
