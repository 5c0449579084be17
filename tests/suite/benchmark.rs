//! What `cargo judge bench` prints. No test here looks at how long anything took.

use crate::common::{Outcome, WRONG, judge};

fn bench(fault: &str) -> Outcome {
    let mut command = judge("bench abc398e --runs 1 --");
    Outcome::of(command.arg(&*WRONG).args(["abc398e", fault]), "")
}

#[test]
fn the_ratios_follow_from_the_columns() {
    let Outcome { status, stdout, stderr } = bench("none");
    assert_eq!(status, Some(0), "{stderr}");
    let numbers: Vec<f64> = stdout.split_whitespace().flat_map(str::parse).collect();
    let [n, floor, _, ours, our_mb, over_floor, theirs, their_mb, share, memory] = numbers[..]
    else {
        panic!("{stdout}");
    };
    assert_eq!(n, 100.0);
    for (ratio, exact) in
        [(over_floor, ours / floor), (share, ours / theirs), (memory, our_mb / their_mb)]
    {
        // The columns are rounded.
        assert!((ratio - exact).abs() <= 0.01 + 0.1 * exact, "{stdout}");
    }
}

#[test]
fn a_wrong_answer_is_not_timed() {
    let Outcome { status, stdout, .. } = bench("larger-first");
    assert!(
        status == Some(1) && stdout.contains("not timed") && !stdout.contains(" ms"),
        "{stdout}"
    );
}
