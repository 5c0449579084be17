//! Which inputs a program gets, the verdict on each, and the report on a failure.

pub mod contestant;
mod hints;
pub mod input;
mod pace;
pub mod rejection;
pub mod stages;
pub mod verdict;
