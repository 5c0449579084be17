//! AtCoder's build: what `cargo build --release` asks of rustc there, with those of its crates that
//! the file names.

use super::atcoder_crates::{self, Crate};
use super::cache::Cache;
use super::compilation::Compilation;
use super::environment::Variables;
use super::file_compiler::FileCompiler;
use super::libraries;
use crate::show::escape::printable;
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;

const FLAGS: [&str; 7] = [
    "--crate-name=main",
    "--crate-type=bin",
    "--edition=2024",
    "-Copt-level=3",
    "--cfg=atcoder",
    "--check-cfg=cfg(docsrs,test)",
    "--check-cfg=cfg(feature,values())",
];

/// All of AtCoder's crates would take minutes to build. So the file starts with none, and gets those
/// that the compiler misses. Unlike a search of the text, it can tell a variable from a crate.
pub fn compile(
    mut compiler: FileCompiler,
    lto_flag: Option<&str>,
    cache: &Cache,
) -> Result<Compilation> {
    compiler.variables.extend(cargos_variables(&compiler));
    let own_flags = FLAGS.into_iter().chain(lto_flag).map(OsString::from).collect_vec();
    let mut crates = Vec::new();
    let mut compilation = compiler.compile(&own_flags)?;
    loop {
        let wanted = missed_by(&compilation).filter(|it| !crates.contains(it)).collect_vec();
        if wanted.is_empty() {
            break;
        }
        crates.extend(wanted);
        let mut flags = libraries::flags_for(&crates, compiler.toolchain, compiler.build, cache)?;
        flags.extend_from_slice(&own_flags);
        compilation = compiler.compile(&flags)?;
    }
    let lacking = compilation.missing_crates().next().map(printable);
    if let Some(name) = lacking {
        compilation.add_hint(&format!("AtCoder has no crate named {name}"));
    }
    Ok(compilation)
}

fn missed_by(compilation: &Compilation) -> impl Iterator<Item = Crate> {
    let names = compilation.errors.iter().flat_map(|error| &error.maybe_unresolved).collect_vec();
    atcoder_crates::all().filter(move |it| names.contains(&&it.name_in_code()))
}

/// What cargo sets for a package named `main`. A template may read any of it with `env!`.
fn cargos_variables(compiler: &FileCompiler) -> Variables {
    let folder = compiler.build.folder();
    let mut variables: Variables = vec![
        ("CARGO".into(), compiler.toolchain.cargo().into()),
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
