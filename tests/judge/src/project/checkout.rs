//! Finds the clone at run time. A path fixed at compile time would outlive a copy or a move.

use std::env;
use std::path::{Path, PathBuf};

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    pub fn around_here() -> Option<Self> {
        let here = env::current_dir().ok()?;
        let root = here.ancestors().find(|folder| is_root(folder))?;
        Some(Self { root: root.into() })
    }

    pub fn source(&self, problem: &str) -> PathBuf {
        self.root.join("src").join("bin").join(problem).with_extension("rs")
    }

    /// Where cargo builds.
    pub fn target(&self) -> PathBuf {
        self.root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
    }
}

fn is_root(folder: &Path) -> bool {
    folder.join("tests/judge/examples/tree-judge.rs").is_file() && folder.join("src/bin").is_dir()
}
