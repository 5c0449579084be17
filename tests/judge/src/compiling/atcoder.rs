//! AtCoder's build: what `cargo build --release` asks of rustc there, with those of its crates that
//! the file names.

use super::atcoder_crates::{self, Crate};
use super::cache::Cache;
use super::compilation::Compilation;
use super::environment::Variables;
use super::libraries;
use super::rustc::Rustc;
use crate::show::escape::printable;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;

const FLAGS: [&str; 8] = [
    "--crate-name=main",
    "--crate-type=bin",
    "--edition=2024",
    "-Copt-level=3",
    "-Clto",
    "--cfg=atcoder",
    "--check-cfg=cfg(docsrs,test)",
    "--check-cfg=cfg(feature,values())",
];

/// All of AtCoder's crates would take minutes to build. So the file starts with none, and gets those
/// that the compiler misses. Unlike a search of the text, it can tell a variable from a crate.
pub fn compile(mut rustc: Rustc, cache: &Cache) -> Result<Compilation> {
    rustc.variables.extend(cargos_variables(&rustc));
    let mut crates = Vec::new();
    let mut compilation = rustc.compile(&FLAGS.map(OsString::from))?;
    loop {
        let wanted = missed_by(&compilation).filter(|it| !crates.contains(it)).collect_vec();
        if wanted.is_empty() {
            break;
        }
        crates.extend(wanted);
        let mut flags = libraries::flags_for(&crates, rustc.rust, rustc.build, cache)?;
        flags.extend(FLAGS.map(OsString::from));
        compilation = rustc.compile(&flags)?;
    }
    let lacking = compilation.missing_crates().next().map(printable);
    if let Some(name) = lacking {
        compilation.add_hint(&format!("AtCoder has no crate named {name}"));
    }
    Ok(compilation)
}

fn missed_by(compilation: &Compilation) -> impl Iterator<Item = Crate> {
    let unresolved = compilation.errors.iter().flat_map(|error| &error.unresolved).collect_vec();
    atcoder_crates::all().filter(move |it| unresolved.contains(&&it.name_in_code()))
}

/// What cargo sets for a package named `main`. A template may read any of it with `env!`.
fn cargos_variables(rustc: &Rustc) -> Variables {
    let folder = rustc.build.folder();
    let mut variables: Variables = vec![
        ("CARGO".into(), rustc.rust.cargo().into()),
        ("CARGO_MANIFEST_DIR".into(), folder.into()),
        ("CARGO_MANIFEST_PATH".into(), folder.join("Cargo.toml").into()),
    ];
    for (names, value) in [
        ("CRATE_NAME BIN_NAME PKG_NAME", "main"),
        ("PRIMARY_PACKAGE", "1"),
        ("PKG_VERSION", "0.0.0"),
        ("PKG_VERSION_MAJOR PKG_VERSION_MINOR PKG_VERSION_PATCH", "0"),
        ("PKG_VERSION_PRE PKG_AUTHORS PKG_DESCRIPTION PKG_HOMEPAGE PKG_REPOSITORY", ""),
        ("PKG_LICENSE PKG_LICENSE_FILE PKG_RUST_VERSION PKG_README", ""),
    ] {
        for name in names.split(' ') {
            variables.push((format!("CARGO_{name}").into(), value.into()));
        }
    }
    variables
}
