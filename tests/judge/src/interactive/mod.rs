//! The judge's side of ABC398E: `referee` knows the rules, `dialogue` carries the lines, and
//! `records` writes them down for other tools.

pub mod dialogue;
pub mod records;
pub mod referee;
