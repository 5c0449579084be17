//! The local judge; docs/judge.md is its manual. Each module uses only those listed after it.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | Parses the command line |
//! | `commands` | One file for each command |
//! | `judging` | Which inputs a program gets, its verdict, and the report |
//! | `project` | The clone around the current folder: its samples and our solutions |
//! | `problems` | The three games: rules, search, shapes and strategies |
//! | `game` | What a game consists of, without knowing any |
//! | `run` | Starts, limits and measures a program |
//! | `tree` | Boards: their shapes, orders, enumeration, shrinking and drawing |
//! | `show` | Text on its way to a terminal |

pub mod cli;
mod commands;
pub mod game;
pub mod judging;
pub mod problems;
pub mod project;
mod run;
mod show;
pub mod tree;
