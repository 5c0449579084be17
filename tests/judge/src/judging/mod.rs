//! Which inputs a program gets, the verdict on each, and the report on a failure.

pub(crate) mod contestant;
mod hints;
pub mod input;
pub mod plan;
pub(crate) mod report;
pub(crate) mod session;
pub(crate) mod verdict;
