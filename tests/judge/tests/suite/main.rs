//! The tests that need the judge, in one crate so that it links once: its own, and those that hold
//! the solutions against game search or build them as pasted files.

mod common;
#[path = "../../../common/mod.rs"]
mod shared;

mod solutions {
    mod paste;
    mod properties;
    mod search;
    mod source;
    mod stand_in;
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
    mod quiz;
    mod reports;
    mod stages;
    mod strategies;
    mod verdicts;
    mod whole_files;
}
