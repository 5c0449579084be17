//! Every test, in one crate so that it links once. `cargo test NAME` runs one module.

mod bad_input;
mod common;
mod input_forms;
mod large;
mod live;
mod paste;
mod samples;
