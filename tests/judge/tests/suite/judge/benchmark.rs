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
fn outside_a_clone_a_file_is_built_as_pasted_and_its_failure_comes_with_its_stderr() {
    let source = r#"fn main() { eprintln!("a\x1b"); println!("pasted={}", cfg!(ONLINE_JUDGE)) }"#;
    let folder = folder_with_file(source);
    let call = installed(&folder, "bench cf1110g e.rs --runs 1");
    let Outcome { status, stdout, stderr } = Outcome::of_a_build(call);
    assert!(
        stdout.starts_with("cf1110g path 500000: not timed, because theirs"),
        "{stdout}{stderr}"
    );
    let end = "found \"pasted=true\"\nstderr:\n  a\\u{1b}\n";
    assert!(status == Some(1) && stdout.ends_with(end), "{stdout}");

    let announced = stderr.lines().filter_map(|line| line.strip_prefix("note: building the row "));
    let rows: Vec<_> = announced.filter_map(|rest| rest.split(':').next()).collect();
    assert_eq!(rows, ["theirs", "floor", "pasted"]);
}
