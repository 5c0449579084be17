//! `cargo judge bench` with real programs. `commands/bench.rs` tests its table with scripted runs,
//! and `.ci/run` runs whole benchmarks of AtCoder's problems, whose builds take seconds for LTO.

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

#[test]
fn a_file_is_built_as_pasted_and_its_wrong_answer_is_not_timed() {
    let folder = folder_with_file(r#"fn main() { println!("pasted={}", cfg!(ONLINE_JUDGE)) }"#);
    let call = judge("bench cf1110g --runs 1").with(|it| it.arg(folder.path().join("e.rs")));
    let Outcome { status, stdout, stderr } = Outcome::of_a_build(call);
    assert!(
        stdout.starts_with("cf1110g path 500000: not timed, because theirs"),
        "{stdout}{stderr}"
    );
    assert!(status == Some(1) && stdout.ends_with("found \"pasted=true\"\n"), "{stdout}");
}
