//! All that the test modules share.

mod bare_checks;
mod folders;
pub mod forms;
mod inputs;
mod judging;
pub mod mistakes;
mod programs;
#[cfg(target_os = "linux")]
pub mod refusals;
mod running;
mod rust_files;
mod text;

pub use crate::shared::PROBLEMS;
pub use crate::shared::trees::{path, tree};
pub use bare_checks::*;
pub use folders::*;
pub use inputs::*;
pub use judging::*;
pub use programs::*;
pub use running::*;
pub use rust_files::*;
pub use text::*;
