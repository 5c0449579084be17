//! All that the test modules share.

mod inputs;
mod judging;
mod programs;

pub use crate::shared::{
    Live, Outcome, PROBLEMS, With, line_after, lines, path, tree, utf16, wait_until,
};
pub use inputs::*;
pub use judging::*;
pub use programs::*;
