//! No solution recurses, so even a debug build needs next to no stack.
#![cfg(unix)] // On Windows, only the linker sets the stack's size.

use crate::common::*;
use std::process::Command;

#[test]
fn the_longest_path_fits_256_kb() {
    for (problem, input, answer) in [
        ("agc014d", path(100_000), "Second"),
        ("cf1110g", format!("1\n{}{}", path(500_000), "N".repeat(500_000)), "Draw"),
        ("abc398e", path(100) + "-1 -1", "First/1 4"),
    ] {
        let debug_build = cargo_build(problem, |cargo| {
            cargo.no_default_features().target_dir(lasting_folder("without-the-validator"))
        });
        for program in [binary(problem), &debug_build] {
            let call = Command::new(program).with(|it| it.current_dir(root()));
            let outcome = Outcome::of(limited("ulimit -s 256", &call), &*input);
            assert_eq!(outcome, Outcome::success(answer), "{program:?}");
        }
    }
}
