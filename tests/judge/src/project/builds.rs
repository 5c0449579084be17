//! Builds the clone's own programs, and returns their executables.

use super::checkout::Checkout;
use crate::definition::game::{Game, Site};
use crate::show::escape::printable;
use crate::show::shell;
use anyhow::{Context, Result, bail};
use escargot::CargoBuild;
use itertools::Itertools;
use serde_json::{Deserializer, Value};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const ATCODER: &str = r#"
[dependencies]
itertools = "=0.14.0"
proconio = { version = "=0.5.0", features = ["derive"] }

[profile.release]
lto = true
"#;
/// The compiler's ways to say that a crate is missing.
const NO_CRATE: [&str; 3] = ["unlinked crate", "no external crate", "can't find crate"];
const STAND_IN: &str = "Codeforces has no crates, so it has no proconio. Our cf1110g.rs ends with \
    a stand-in that you can copy: git show HEAD:src/bin/cf1110g.rs";

/// The release binary, with the validator.
pub fn under_cargo(checkout: &Checkout, game: &Game) -> Result<PathBuf> {
    let cargo = CargoBuild::new().package("tree-games").bin(game.name).release();
    build(cargo, &checkout.root, game.name)
}

/// The solution's file alone, built with its online judge's settings.
pub fn pasted(checkout: &Checkout, game: &Game, profile: &str) -> Result<PathBuf> {
    let folder = pasted_package(checkout, game);
    let build_as = |edition, settings, cfg| {
        let _lock = paste(checkout, game, edition, settings)
            .with_context(|| format!("cannot paste {} into {}", game.name, shell::path(&folder)))?;
        let cargo = CargoBuild::new().profile(profile).target_dir(folder.with_file_name("target"));
        // RUSTFLAGS would displace the clone's own flags, which give Windows the judges' stack.
        let flags = format!("--config=target.'cfg(all())'.rustflags=['--cfg={cfg}']");
        build(cargo.arg(flags).env_remove("RUSTFLAGS"), &folder, game.name)
    };
    if game.site == Site::AtCoder {
        return build_as("2024", ATCODER, "atcoder");
    }
    // Codeforces runs a bare `rustc -O`, in either edition. A release build comes to the same.
    let in_edition = |edition| build_as(edition, "", "ONLINE_JUDGE");
    match in_edition("2024").or_else(|error| in_edition("2021").or(Err(error))) {
        Err(error) if NO_CRATE.iter().any(|words| error.to_string().contains(words)) => {
            bail!("{error}\nhint: {STAND_IN}")
        }
        built => built,
    }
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

/// Writes a package of one file. Returns a lock that keeps other judges out, if there are locks.
fn paste(checkout: &Checkout, game: &Game, edition: &str, settings: &str) -> io::Result<File> {
    let folder = pasted_package(checkout, game);
    fs::create_dir_all(folder.join("src/bin"))?;
    let lock = File::create(folder.join("in-use"))?;
    let _ = lock.lock();
    // The copy keeps the file's place, so that the compiler's messages name the user's own file.
    let name = game.name;
    let place = format!("src/bin/{name}.rs");
    let package = format!("package = {{ name = {name:?}, edition = {edition:?} }}");
    let binary = format!("bin = [{{ name = {name:?}, path = {place:?} }}]");
    fs::write(folder.join("Cargo.toml"), format!("{package}\n{binary}\n[workspace]\n{settings}"))?;
    // Our lock file names versions that are already downloaded.
    fs::write(folder.join("Cargo.lock"), fs::read(checkout.root.join("Cargo.lock"))?)?;
    // Writing an unchanged file would make cargo compile it again.
    let source = fs::read(checkout.source(name))?;
    if !fs::read(folder.join(&place)).is_ok_and(|old| old == source) {
        fs::write(folder.join(&place), source)?;
    }
    Ok(lock)
}

fn build(cargo: CargoBuild, folder: &Path, name: &str) -> Result<PathBuf> {
    let mut cargo = cargo.manifest_path(folder.join("Cargo.toml")).into_command();
    cargo.args(["--quiet", "--color=never", "--message-format=json-render-diagnostics"]);
    let output = cargo.output().context("cannot start cargo")?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr).lines().map(printable).join("\n");
        bail!("{name} does not build\n{message}");
    }
    let mut events = Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let executable = events.find_map(|event| event["executable"].as_str().map(PathBuf::from));
    executable.context("cargo named no executable")
}
