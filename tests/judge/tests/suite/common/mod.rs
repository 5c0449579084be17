//! All that the test modules share.

mod inputs;
mod judging;
mod programs;
mod running;

pub use inputs::*;
pub use judging::*;
pub use programs::*;
pub use running::*;
