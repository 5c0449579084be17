//! Each `NAME.in` below `samples/PROBLEM/` must make `src/bin/PROBLEM.rs` print `NAME.out`.

mod common;

use common::binary;
use common::samples::{Result, check_pair, inputs_below, is_ignored};
use std::fs;
use std::path::Path;

#[test]
fn every_sample_gets_its_answer() {
    check_all(Path::new("samples")).unwrap_or_else(|why| panic!("{why}"));
}

fn check_all(samples: &Path) -> Result<()> {
    for entry in fs::read_dir(samples)? {
        let folder = entry?.path();
        if is_ignored(&folder) {
            continue;
        }
        let problem = folder.file_name().unwrap().to_string_lossy();
        let source = format!("src/bin/{problem}.rs");
        if !Path::new(&source).exists() {
            return Err(format!("{folder:?} is no problem's folder: {source:?} is missing").into());
        }
        for input in inputs_below(&folder)? {
            check_pair(&binary(&problem), &input)?;
        }
    }
    Ok(())
}

#[test]
fn a_file_that_is_dropped_in_is_run_or_named() {
    let input = ("agc014d/mine.in", "2\n1 2\n");
    let answer = ("agc014d/mine.out", "\u{FEFF} Second\r\n\r\n");
    let downloaded = [("agc014d/test/deep.in", "2\n1 2\n"), ("agc014d/test/deep.out", "First\n")];
    for (files, complaint) in [
        (&[input, answer][..], None),
        (&[input, answer, ("agc014d/failure-stderr", ""), ("agc014d/._mine.in", "")], None),
        (&[input, (answer.0, "First\n")], Some(r#"mine.in": expected "First\n""#)),
        (&[input, answer, downloaded[0], downloaded[1]], Some(r#"deep.in": expected "First\n""#)),
        (&[(input.0, "2\n1 1\n"), (answer.0, "")], Some("is a loop")),
        (&[input], Some(r#"mine.in": not half of a pair"#)),
        (&[answer], Some(r#"mine.out": not half of a pair"#)),
        (&[input, answer, ("agc014d/mine.txt", "")], Some(r#"mine.txt": not half of a pair"#)),
        (&[input, answer, ("agc014d/input1", "")], Some(r#"input1": not half of a pair"#)),
        (&[("agc014d/.hidden", "")], Some("has no samples")),
        (&[input, answer, ("fourth/1.in", "")], Some(r#"fourth" is no problem's folder"#)),
        (&[input, answer, ("loose.in", "")], Some(r#"loose.in" is no problem's folder"#)),
    ] {
        let samples = common::folder_with(files);
        match (check_all(samples.path()), complaint) {
            (Ok(()), None) => {}
            (Err(why), Some(complaint)) if why.to_string().contains(complaint) => {}
            (result, _) => panic!("{files:?}: {result:?}"),
        }
    }
}
