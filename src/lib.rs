//! The input validator. docs/input.md says what it accepts and refuses.
//!
//! A solution trusts its input. Under cargo, its `main` reads from [`validated`], which passes on
//! only what a [`Validator`] has checked. A pasted file is built without the `cargo` feature, and
//! needs none of this.
//!
//! What a solution uses, `validated` and `Problem`, is stable. The rest serves the local judge, and
//! may change in any release.
#![cfg(feature = "cargo")]
#![forbid(unsafe_code)]

mod components;
mod error;
mod formats;
mod graph;
mod output;
mod source;
mod tokens;

pub use error::Error;
pub use formats::{Case, Problem, Validator};
pub use output::Output;
pub use source::{ValidatedSource, validated};
