//! Which inputs a program gets, the verdict on each, and the report on a failure.
//!
//! A `trial` runs the inputs of the `plan` with its `jobs`, up to a failure. A `session` holds one
//! with the real `contestant`. A rejection starts an `inquiry`: `shrinking` and a search for `clues`,
//! each on a `budget`. It ends in a `report` with `hints` and an `outline`, and in `saving`. The
//! `history` of all runs tells whether the program fails at random.

mod budget;
mod clues;
pub(crate) mod contestant;
mod hints;
mod history;
pub mod input;
mod inquiry;
mod jobs;
mod outline;
pub mod plan;
pub(crate) mod report;
pub(crate) mod saving;
#[cfg(test)]
mod scripted;
pub(crate) mod session;
pub(crate) mod shrinking;
pub(crate) mod trial;
pub(crate) mod verdict;
