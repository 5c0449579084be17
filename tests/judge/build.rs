//! Copies our solutions into the judge, for `bench` outside a clone, and watches the samples.
//!
//! With `include_str!`, each edit of a solution would make `cargo judge` build a new judge, and
//! replace the executable of one that is running. Inside a clone it never uses the copies, so only
//! the release build, which `cargo install` makes, keeps them up to date. The same goes for a new
//! sample, which `include_dir!` would not notice.

use std::path::Path;
use std::{env, fs, io};

const SOLUTIONS: &str = "../../src/bin";
const SAMPLES: &str = "../../samples";

fn main() -> io::Result<()> {
    let is_release = env::var_os("PROFILE").is_some_and(|profile| profile == "release");
    let watched: &[&str] = if is_release { &[SOLUTIONS, SAMPLES] } else { &["build.rs"] };
    for path in watched {
        println!("cargo::rerun-if-changed={path}");
    }

    let copies = env::var_os("OUT_DIR").expect("cargo sets it");
    for entry in fs::read_dir(SOLUTIONS)? {
        let entry = entry?;
        if entry.path().is_file() {
            fs::write(Path::new(&copies).join(entry.file_name()), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
