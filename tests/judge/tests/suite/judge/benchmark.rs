//! `cargo judge bench` with real programs. `commands/bench.rs` tests its table with scripted runs,
//! and `.ci/run` runs a whole benchmark, whose pasted build takes seconds.

use crate::common::*;

#[test]
fn a_wrong_answer_to_the_scaled_input_is_not_timed() {
    let mut call = judge("bench cf1110g --runs 1 --scale 2 --");
    call.arg(&*WRONG).args(["unruly", "count-lines"]);
    let Outcome { status, stdout, .. } = Outcome::of_a_build(call);
    assert!(
        stdout.starts_with("cf1110g path 1000000: not timed, because theirs fails"),
        "{stdout}"
    );
    assert!(status == Some(1) && stdout.ends_with("found \"1000002\"\n"), "{stdout}");
}
