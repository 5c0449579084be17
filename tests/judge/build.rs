//! Copies our solutions into the judge, for `bench` outside a clone.
//!
//! With `include_str!`, each edit of a solution would make `cargo judge` build a new judge, and
//! replace the executable of one that is running. Inside a clone it never uses the copies, so only
//! the release build, which `cargo install` makes, keeps them up to date.

use std::path::Path;
use std::{env, fs, io};

const SOLUTIONS: &str = "../../src/bin";

fn main() -> io::Result<()> {
    let is_release = env::var_os("PROFILE").is_some_and(|profile| profile == "release");
    println!("cargo::rerun-if-changed={}", if is_release { SOLUTIONS } else { "build.rs" });

    let copies = env::var_os("OUT_DIR").expect("cargo sets it");
    for entry in fs::read_dir(SOLUTIONS)? {
        let entry = entry?;
        if entry.path().is_file() {
            fs::write(Path::new(&copies).join(entry.file_name()), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
