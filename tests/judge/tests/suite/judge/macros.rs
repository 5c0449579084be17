//! No build in the clone strips a macro. The workspace's Cargo.toml says why.
//! `toolchains` checks the judge's build of AtCoder's crates.

use crate::common::*;
use serde_json::Value;
use std::process::Command;

/// The macros that a call of cargo would compile, with their settings.
fn macros_of(call: &str) -> Vec<Value> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap());
    cargo.args(call.split(' ')).args(["--unit-graph", "-Zunstable-options"]);
    cargo.env("RUSTC_BOOTSTRAP", "1").current_dir(root());
    let Outcome { stdout, stderr, .. } = Outcome::of_a_build(cargo);
    let graph: Value = serde_json::from_str(&stdout).expect(&stderr);
    let units = graph["units"].as_array().unwrap().iter();
    units.filter(|unit| unit["target"]["kind"][0] == "proc-macro").cloned().collect()
}

#[test]
fn no_command_of_the_readme_strips_a_macro() {
    for call in [
        "build",
        "build --config=profile.dev.package.'*'.debug=false", // As cargo's guide recommends.
        "build --config=profile.dev.debug=false",
        "build --release",
        "test",
        "test --workspace",
        "build --profile=test --package=tree-judge --example=tree-judge", // `cargo judge`
        "build --release --package=tree-judge --example=tree-judge",      // `cargo install`
    ] {
        let macros = macros_of(call);
        assert!(!macros.is_empty(), "{call}");
        for unit in macros {
            let strip = unit["profile"]["strip"].to_string().to_lowercase();
            assert!(strip.contains("none"), "{call}: {} has {strip}", unit["target"]["name"]);
        }
    }
}
