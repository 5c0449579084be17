//! What tests/samples.rs makes of the files that a user drops in.

use crate::common::{Outcome, With, binary, clone_with};
use escargot::CargoBuild;
use std::path::PathBuf;
use std::process::Command;

fn samples_test() -> PathBuf {
    binary("agc014d"); // Now it is built, and nothing replaces it while the samples run.
    let build = CargoBuild::new().package("tree-games").test("samples").args(["--profile", "test"]);
    let messages = build.exec().unwrap().map(|message| message.unwrap().decode_custom().unwrap());
    let messages: Vec<serde_json::Value> = messages.collect();
    let test = messages.iter().find(|message| message["target"]["name"] == "samples").unwrap();
    test["executable"].as_str().unwrap().into()
}

#[test]
fn a_pair_is_compared_by_tokens_and_named_when_it_fails() {
    let samples_test = samples_test();
    let input = ("samples/agc014d/mine.in", "2\n1 2\n");
    let answer = ("samples/agc014d/mine.out", "\u{FEFF} Second\r\n\r\n");
    for (files, passes, message) in [
        (&[input, answer][..], true, "1 passed"),
        (&[input, answer, ("samples/agc014d/failure-stderr", "")], true, "1 passed"),
        (&[input, (answer.0, "First\n")], false, r#"mine.in": expected "First\n""#),
        (&[(input.0, "2\n1 1\n"), (answer.0, "")], false, "is a loop"),
        (&[input], false, r#"mine.in": not half of a pair"#),
        (&[answer], false, r#"mine.out": not half of a pair"#),
        (&[input, answer, ("samples/agc014d/mine.txt", "")], false, "not half of a pair"),
        (&[("samples/agc014d/.hidden", "")], false, "has no samples"),
        (&[input, answer, ("samples/fourth/1.in", "")], false, r#"fourth" has no binary"#),
    ] {
        let clone = clone_with(files);
        let command = Command::new(&samples_test).with(|it| it.current_dir(&clone));
        let Outcome { status, stdout, stderr } = Outcome::of(command, "");
        let said = stdout + &stderr;
        assert!((status == Some(0)) == passes && said.contains(message), "{files:?}: {said}");
    }
}
