//! Has cargo download and compile some of AtCoder's crates, once for all folders.
//!
//! The configuration in cargo's home applies here, as it may name a mirror. What else it could
//! change about the crates is overruled.

use super::atcoder_crates::{self, Crate};
use super::cache::{BuildFolder, Cache};
use super::environment;
use super::toolchain::Toolchain;
use crate::show::escape::printable;
use crate::show::terminal::note;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;
use std::env::consts::DLL_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;

/// They beat every profile, and displace all other flags that cargo could find.
const RUSTFLAGS: [&str; 6] = [
    "--cfg=atcoder",
    "-Copt-level=3",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
    "-Cpanic=unwind",
    "-Cembed-bitcode=yes", // Beside the machine code, so that a file links with LTO and without.
];
/// The package that depends on the crates. It has no code.
const PACKAGE: &str = "crates-of-a-submission";
const LOCK_FILE_NAME: &str = "Cargo.lock";

/// What cargo says about each crate that it has compiled, now or earlier.
#[derive(Deserialize)]
struct Artifact {
    /// Such as `registry+URL#num@0.4.3`.
    package_id: String,
    filenames: Vec<PathBuf>,
}

/// The flags that give rustc these crates.
pub fn flags_for(
    crates: &[Crate],
    toolchain: &Toolchain,
    build: &BuildFolder,
    cache: &Cache,
) -> Result<Vec<OsString>> {
    write_package(crates, build)?;
    let artifacts = compile(crates, toolchain, build, cache)?;
    let for_the_program = cache.for_crates().join(&toolchain.host);

    let mut flags = Vec::new();
    let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
    for folder in files.filter_map(|file| file.parent()).unique() {
        flags.push(flag("-Ldependency=", folder));
    }
    for wanted in crates {
        let id = format!("#{}@{}", wanted.package, wanted.version());
        let builds = artifacts.iter().filter(|artifact| artifact.package_id.ends_with(&id));
        for file in builds.flat_map(|artifact| &artifact.filenames) {
            // A crate that a macro uses is compiled a second time, and that copy is not ours.
            let is_library = file.starts_with(&for_the_program) && has(file, &["rlib", "rmeta"]);
            let is_macro = has(file, &[DLL_EXTENSION]);
            if is_library || is_macro {
                flags.push(flag(&format!("--extern={}=", wanted.name_in_code()), file));
            }
        }
    }
    Ok(flags)
}

fn write_package(crates: &[Crate], build: &BuildFolder) -> Result<()> {
    let listed = atcoder_crates::with_their_dependencies(crates);
    let dependencies = listed.map(Crate::line_in_a_manifest).join("\n");
    let manifest = format!(
        "package = {{ name = {PACKAGE:?}, edition = \"2024\" }}\n\
         lib = {{ path = \"empty.rs\" }}\n\
         [workspace]\n\
         [dependencies]\n\
         {dependencies}\n"
    );
    build.write("Cargo.toml", &manifest)?;
    build.write(LOCK_FILE_NAME, atcoder_crates::LOCK_FILE)?;
    build.write("empty.rs", "")
}

fn compile(
    crates: &[Crate],
    toolchain: &Toolchain,
    build: &BuildFolder,
    cache: &Cache,
) -> Result<Vec<Artifact>> {
    let _turn = take_turn(cache)?;
    // An empty file says that this Rust has compiled a crate, with the settings of this judge.
    // Without it, only the note comes again.
    let versions = format!("{}-{}", toolchain.version, env!("CARGO_PKG_VERSION"));
    let mark = |it: &Crate| cache.for_crates().join(format!("has-{}-{versions}", it.package));
    let new = crates.iter().copied().filter(|it| !mark(it).exists()).collect_vec();
    if !new.is_empty() {
        note(&format!("compiling AtCoder's {}; the first build takes longer", names(&new)));
    }

    let output = cargo(toolchain, build, cache).output().context("cannot start cargo")?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr).lines().map(printable).join("\n");
        bail!("cargo cannot download or compile AtCoder's {}\n{messages}", names(crates));
    }
    for it in &new {
        let _ = fs::write(mark(it), "");
    }

    let events = String::from_utf8_lossy(&output.stdout);
    let mut artifacts: Vec<Artifact> = events.lines().flat_map(serde_json::from_str).collect();
    artifacts.retain(|artifact| !artifact.package_id.contains(PACKAGE));
    for Artifact { package_id, .. } in &artifacts {
        ensure!(
            package_id.starts_with("registry+"),
            "cargo's configuration puts {} in the place of AtCoder's crate; remove that patch, or \
             set CARGO_HOME to a folder without it",
            printable(package_id)
        );
    }
    Ok(artifacts)
}

/// Cargo would wait too, but in silence. The turn lasts until the file is dropped.
fn take_turn(cache: &Cache) -> Result<File> {
    let lock = cache.lock_file("compiling-crates.mutex")?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        note("waiting for another judge, which is building AtCoder's crates");
        lock.lock()?;
    }
    Ok(lock)
}

fn cargo(toolchain: &Toolchain, build: &BuildFolder, cache: &Cache) -> Command {
    let mut cargo = Command::new(toolchain.cargo());
    cargo.args(["build", "--quiet", "--color=never", "--message-format=json-render-diagnostics"]);
    // With a target, the flags spare the macros, which then compile much faster.
    cargo.args(["--release", "--config=profile.release.lto=false", "--target", &toolchain.host]);
    // For the macros, as in the workspace's Cargo.toml.
    cargo.arg("--config=profile.release.package.'*'.strip=false");
    cargo.arg("--manifest-path").arg(build.folder().join("Cargo.toml"));
    cargo.current_dir(cache.topmost_folder()).env_clear().envs(environment::of_cargo());
    cargo
        .env("RUSTC", toolchain.rustc())
        .env("RUSTC_WRAPPER", "")
        .env("RUSTC_WORKSPACE_WRAPPER", "");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1F"));
    cargo.env("CARGO_TARGET_DIR", cache.for_crates());
    cargo.env("CARGO_BUILD_BUILD_DIR", cache.for_crates());
    cargo.env("CARGO_BUILD_WARNINGS", "warn");
    cargo.env("CARGO_RESOLVER_LOCKFILE_PATH", build.folder().join(LOCK_FILE_NAME));
    cargo
}

fn names(crates: &[Crate]) -> String {
    crates.iter().map(|it| it.package).join(", ")
}

fn has(file: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|wanted| file.extension() == Some(wanted.as_ref()))
}

fn flag(start: &str, path: &Path) -> OsString {
    [OsStr::new(start), path.as_os_str()].into_iter().collect()
}
