//! Text on its way to a terminal or a file.

pub mod escape;
pub mod files;
pub mod section;
pub mod shell;
pub mod terminal;
