//! What `cargo judge bench` prints. No test here looks at how long anything took.

use crate::common::*;

/// Each call compiles the pasted file, so there are few.
fn bench(arguments: &str, program: &[&str]) -> Outcome {
    let command = judge(&format!("bench {arguments} --"));
    Outcome::of_a_build(command.with(|it| it.arg(&*WRONG).args(program)))
}

/// A ratio that is printed as `-` is `None`.
struct Row {
    milliseconds: f64,
    megabytes: f64,
    ratios: Vec<Option<f64>>,
}

fn row(name: &str, table: &str) -> Row {
    let cells: Vec<_> = line_after(&format!("  {name}"), table).split_whitespace().collect();
    let [time, "ms", memory, "MB", ref ratios @ ..] = cells[..] else { panic!("{table}") };
    let ratios = ratios.iter().map(|ratio| ratio.parse().ok()).collect();
    Row { milliseconds: time.parse().unwrap(), megabytes: memory.parse().unwrap(), ratios }
}

#[test]
fn both_builds_are_shown_with_medians_and_the_ratios_follow_from_the_columns() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("megabytes");
    std::fs::write(&file, "20 130 0").unwrap(); // The mean is 50.
    let program = ["take-memory", file.to_str().unwrap(), "abc398e", "none"];
    // Twice as many moves need 141 vertices.
    let Outcome { status, stdout, stderr } = bench("abc398e --runs 3 --scale 2", &program);
    assert!(status == Some(0) && stdout.starts_with("abc398e path 141 "), "{stdout}{stderr}");
    assert!((20.0..40.0).contains(&row("theirs", &stdout).megabytes), "{stdout}");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "", "three runs");

    let [floor, theirs] = ["floor", "theirs"].map(|name| row(name, &stdout));
    for ours in ["pasted", "cargo"].map(|name| row(name, &stdout)) {
        let exact = [
            ours.milliseconds / floor.milliseconds,
            ours.milliseconds / theirs.milliseconds,
            ours.megabytes / theirs.megabytes,
        ];
        for (ratio, exact) in itertools::zip_eq(ours.ratios, exact) {
            // The columns are rounded.
            let is_close = |ratio: f64| (ratio - exact).abs() <= 0.01 + 0.1 * exact;
            assert!(ratio.map_or(!exact.is_normal(), is_close), "{stdout}");
        }
    }
}

#[test]
fn a_wrong_answer_to_the_scaled_input_is_not_timed() {
    let Outcome { status, stdout, .. } =
        bench("cf1110g --runs 1 --scale 2", &["unruly", "count-lines"]);
    assert!(
        stdout.starts_with("cf1110g path 1000000: not timed, because theirs fails"),
        "{stdout}"
    );
    assert!(status == Some(1) && stdout.ends_with("found \"1000002\"\n"), "{stdout}");
}
