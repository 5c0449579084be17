//! Which inputs a program gets, the verdict on each, and the report on a failure.
//!
//! A `trial` says which inputs of the `plan` run next, and decides by its `record`. A `session`
//! carries that out with `jobs` and the real `contestant`. A rejection ends in a `report`.

pub(crate) mod contestant;
mod hints;
pub mod input;
mod jobs;
pub mod plan;
pub(crate) mod record;
pub(crate) mod report;
pub(crate) mod saving;
#[cfg(test)]
mod scripted;
pub(crate) mod session;
mod shrinking;
mod trial;
pub(crate) mod verdict;
