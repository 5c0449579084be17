//! The errors are recorded from Rust 1.89.0 and a nightly 1.97, so that no later wording can fail a
//! test. They are `rustc --error-format=json`'s, without the codes' explanations.

use super::*;

const RECORDED: [&str; 2] =
    [include_str!("errors-of-1.89.jsonl"), include_str!("errors-of-1.97.jsonl")];

/// The source line of each error in turn, and the crate that it misses.
const LINES: [(&str, Option<&str>); 9] = [
    ("use rayon::prelude::*;", Some("rayon")),
    ("use {std::nope, fxhash::FxHashMap};", Some("fxhash")),
    ("use itertools;", Some("itertools")),
    ("fn f() { ::rand::random(); }", Some("rand")),
    ("extern crate proconio;", Some("proconio")),
    ("use std::collection::HashMap;", None),
    ("fn f() { io::stdin(); }", None),
    (r#"#[path = "x.rs"] mod x;"#, None),
    (r#"include!("x.rs");"#, None),
];

fn failed_with(error: &str) -> Compilation {
    let mut compilation = Compilation::new(false);
    compilation.add_diagnostic(&serde_json::from_str(error).unwrap());
    compilation
}

#[test]
fn only_a_crate_is_called_a_missing_crate() {
    for recorded in RECORDED {
        for (error, (line, missing)) in recorded.lines().zip_eq(LINES) {
            assert!(failed_with(error).missing_crates().eq(missing), "{line}");
        }
    }
}

/// Recorded from 1.89.0 for `#[derive(num_derive::FromPrimitive)]`.
#[test]
fn a_crate_that_only_a_macro_names_is_found_in_the_message() {
    let compilation = failed_with(include_str!("error-in-a-macro.jsonl"));
    assert!(compilation.errors[0].maybe_unresolved.contains(&"num_traits".into()));
}

#[test]
fn a_missing_file_is_noticed_in_either_wording() {
    let as_in_1_100 = RECORDED[1].replace("couldn't read", "couldn't find file");
    for recorded in [RECORDED[0], RECORDED[1], &as_in_1_100] {
        for (error, (line, _)) in recorded.lines().zip_eq(LINES) {
            assert_eq!(failed_with(error).wants_another_file, line.contains("x.rs"), "{line}");
        }
    }
}
