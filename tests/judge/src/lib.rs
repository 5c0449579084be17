//! The local judge. Its commands are its interface, and docs/judge.md is their manual. This library
//! is internal: it is public only for the judge's executable and tests, and may change at any time.
//! It shares the input validator with the solutions, and no other code.
//!
//! Each module uses only those listed after it.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | Parses the command line |
//! | `commands` | One file for each command |
//! | `judging` | Which inputs a program gets, its verdict, and the report on a failure |
//! | `project` | The clone around the current folder: its samples and our solutions |
//! | `compiling` | Builds a Rust file as its online judge does |
//! | `interactive` | The referee of ABC398E, the one interactive problem, and its records |
//! | `problems` | The three games: rules, search, shapes and strategies |
//! | `definition` | What defines a problem, without knowing any |
//! | `playing` | Playing and explaining a game, without knowing any |
//! | `run` | Starts, limits and measures a program |
//! | `tree` | Boards: their shapes, orders, enumeration, shrinking and drawing |
//! | `files` | Writes files that belong together |
//! | `show` | Text on its way to a terminal |

pub mod cli;
mod commands;
pub mod compiling;
pub mod definition;
mod files;
mod interactive;
pub mod judging;
pub mod playing;
pub mod problems;
pub mod project;
mod run;
mod show;
pub mod tree;
