//! Which inputs a program gets, the verdict on each, and the report on a failure.
//!
//! A `trial` runs the inputs of the `plan` with its `jobs`, up to a failure. A `session` holds one
//! with the real `contestant`. A rejection ends in `shrinking`, a search for `clues`, a `report` with
//! `hints` and an `outline`, and `saving`.

mod clues;
pub(crate) mod contestant;
mod hints;
pub mod input;
mod jobs;
mod outline;
pub mod plan;
pub(crate) mod report;
pub(crate) mod saving;
#[cfg(test)]
mod scripted;
pub(crate) mod session;
mod shrinking;
pub(crate) mod trial;
pub(crate) mod verdict;
