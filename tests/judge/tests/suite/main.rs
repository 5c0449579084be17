//! Every test but the samples', in one crate so that it links once. The solutions' tests are here
//! too, because they need the judge's game search. `cargo test NAME` runs one module.

mod common;

mod solutions {
    mod bad_input;
    mod input_forms;
    mod large;
    mod live;
    mod new_samples;
    mod paste;
    mod properties;
    mod search;
}

mod judge {
    mod anywhere;
    mod benchmark;
    mod calls;
    mod coverage;
    mod explain;
    mod export;
    mod generators;
    mod interactor;
    mod left_overs;
    mod limits;
    mod opponent;
    mod play;
    mod reports;
    mod stages;
    mod strategies;
    mod verdicts;
}
