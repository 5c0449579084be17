//! What `cargo test --workspace` adds, in one crate so that it links once: the judge's tests, and
//! all that our three solutions promise beyond what the problems' rules ask.

mod common;
#[path = "../../../common/mod.rs"]
mod shared;

/// A contestant's files. They are modules only so that they are formatted and linted.
#[allow(dead_code)]
mod usual {
    mod abc398e;
    mod agc014d;
    mod cf1110g;
}

mod bare_test {
    mod dropped_samples;
    mod mistakes;
    mod own_solutions;
}

mod solutions {
    mod bad_input;
    mod exact_output;
    mod input_forms;
    mod paste;
    mod properties;
    mod search;
    mod small_stack;
    mod source;
    mod stand_in;
}

mod judge {
    mod anywhere;
    mod benchmark;
    mod cache;
    mod calls;
    mod capture;
    mod changed_program;
    mod coverage;
    mod explain;
    mod export;
    mod generators;
    mod headlines;
    mod hints;
    mod interactor;
    mod left_overs;
    mod limits;
    mod macros;
    mod matchings;
    mod measuring;
    mod opponent;
    mod own_file;
    mod pasting;
    mod play;
    mod quiz;
    mod repetition;
    mod reports;
    mod second_methods;
    mod stages;
    mod strategies;
    mod subtle_mistakes;
    mod surroundings;
    mod toolchains;
    mod verdicts;
    mod whole_files;
}
