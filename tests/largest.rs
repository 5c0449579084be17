//! The largest inputs that the problems allow.

mod common;

use common::{binary, largest};

#[test]
fn agc014d() {
    largest::assert_solves_agc014d(&binary("agc014d"));
}

#[test]
fn cf1110g() {
    largest::assert_solves_cf1110g(&binary("cf1110g"));
}

#[cfg(unix)]
#[test]
fn the_longest_path_fits_a_small_stack() {
    largest::assert_longest_path_fits_a_small_stack(|problem| binary(problem));
}
