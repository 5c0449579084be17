//! The judge's side of ABC398E: `referee` knows the rules, and `dialogue` carries the lines.

pub mod dialogue;
pub mod referee;
