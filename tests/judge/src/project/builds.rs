//! Builds our own programs, and returns their executables.

use super::checkout::Checkout;
use crate::definition::game::{Game, Site};
use crate::show::shell;
use anyhow::{Context, Result, anyhow};
use escargot::CargoBuild;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const ATCODER: &str = r#"edition = "2024"

[dependencies]
itertools = "=0.14.0"
proconio = "=0.5.0"

[profile.release]
lto = true
"#;
/// Codeforces runs a bare `rustc -O`. A release build without crates comes to the same.
const CODEFORCES: &str = "edition = \"2021\"\n";

/// The release binary, with the validator.
pub fn under_cargo(checkout: &Checkout, game: &Game) -> Result<PathBuf> {
    let cargo = CargoBuild::new().package("tree-games").bin(game.name).release();
    build(cargo, &checkout.root, game.name)
}

/// The solution's file alone, built the way its online judge builds it.
pub fn pasted(checkout: &Checkout, game: &Game, profile: &str) -> Result<PathBuf> {
    let folder = pasted_package(checkout, game);
    let _lock = paste(checkout, game, &folder)
        .with_context(|| format!("cannot paste {} into {}", game.name, shell::path(&folder)))?;
    let mut cargo = CargoBuild::new().profile(profile).target_dir(folder.with_file_name("target"));
    if game.site == Site::Codeforces {
        cargo = cargo.env("RUSTFLAGS", "--cfg ONLINE_JUDGE");
    }
    build(cargo, &folder, game.name)
}

pub fn pasted_package(checkout: &Checkout, game: &Game) -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    checkout.root.join(target).join("pasted").join(game.name)
}

/// A helper beside the judge, in the judge's own profile, for which all crates are built already.
pub fn example(checkout: &Checkout, name: &str) -> Result<PathBuf> {
    let cargo = CargoBuild::new().package("tree-judge").example(name).profile("test");
    build(cargo, &checkout.root, name)
}

/// Writes a package of one file. Returns a lock that keeps other judges out of it.
fn paste(checkout: &Checkout, game: &Game, folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder.join("src"))?;
    let lock = File::create(folder.join("in-use"))?;
    lock.lock()?;
    let settings = match game.site {
        Site::AtCoder => ATCODER,
        Site::Codeforces => CODEFORCES,
    };
    let manifest = format!("[workspace]\n\n[package]\nname = \"{}\"\n{settings}", game.name);
    write_if_changed(&folder.join("Cargo.toml"), manifest.as_bytes())?;
    write_if_changed(&folder.join("src/main.rs"), &fs::read(checkout.source(game.name))?)?;
    // Our lock file names versions that are already downloaded.
    if !folder.join("Cargo.lock").exists() {
        fs::copy(checkout.root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    }
    Ok(lock)
}

/// Writing an unchanged file would make cargo compile it again.
fn write_if_changed(file: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(file).is_ok_and(|old| old == bytes) { Ok(()) } else { fs::write(file, bytes) }
}

fn build(cargo: CargoBuild, folder: &Path, name: &str) -> Result<PathBuf> {
    let manifest = folder.join("Cargo.toml");
    let built = cargo.manifest_path(&manifest).run().map_err(|_| {
        anyhow!(
            "{name} does not build; to see why: cargo build --manifest-path {}",
            shell::path(&manifest)
        )
    })?;
    Ok(built.path().into())
}
