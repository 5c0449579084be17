//! The judge's executable: `cargo judge` in a clone, and `tree-judge` once installed.

use include_dir::{Dir, include_dir};

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../samples");

fn main() -> std::process::ExitCode {
    tree_judge::cli::main(&SAMPLES)
}
