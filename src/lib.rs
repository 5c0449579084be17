//! The input validator. It is internal to this crate and its local judge, and may change in any
//! release; docs/input.md says what users can rely on.
//!
//! A solution trusts its input. Under cargo, its `main` calls [`solve_validated`] or
//! [`play_validated`], which pass on only what a [`Validator`] has checked. A pasted file is built
//! without the `cargo` feature, and needs none of this.
#![cfg(feature = "cargo")]

mod components;
mod error;
mod formats;
mod interactive;
mod replay;
mod tokens;

pub use error::Error;
pub use formats::{Case, Problem, Validator};
pub use interactive::play_validated;
pub use replay::solve_validated;
