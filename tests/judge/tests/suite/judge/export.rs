//! `cargo judge export` writes what `test` runs, in the form that other tools take.

use crate::common::*;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::tempdir;

fn export(arguments: &str, folder: &Path) -> Command {
    judge(&format!("export {arguments}")).with(|it| it.arg(folder))
}

#[test]
fn every_input_of_test_becomes_a_numbered_pair() {
    let clone = clone_with_one_sample();
    let folder = clone.path().join("new");
    let Outcome { status, stdout, stderr } =
        Outcome::of(export("agc014d --seed 3", &folder).with(|it| it.current_dir(&clone)), "");
    assert_eq!(status, Some(0), "{stderr}");

    let files = files_in(&folder);
    for ((input, output), number) in files.iter().tuples().zip(1..) {
        let name = input.file_name().unwrap().to_str().unwrap();
        assert!(name.starts_with(&format!("{number:03}-")) && name.matches('.').count() == 1);
        assert!(name.ends_with(".in") && *output == input.with_extension("out"));
    }
    let pairs = files.len() / 2;
    let bytes: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
    let size = format!("{:.2} MiB in all\n", bytes as f64 / 1024.0 / 1024.0);
    assert!(stdout.starts_with(&format!("exported {pairs} pairs")) && stdout.ends_with(&size));
    let is_largest = |file: &PathBuf| file.to_string_lossy().ends_with("-path-100000-forward.in");
    assert!(files[..2 * 60].iter().any(is_largest), "one of the largest comes within the first 60");

    assert_eq!(pairs, 665, "as many as `test` accepts a right program on");

    // This program passes only while `test` runs just these files, in this order. The first 60
    // have a sample, small boards and generated inputs.
    for file in &files[2 * 60..] {
        fs::remove_file(file).unwrap();
    }
    let command = test("agc014d --seed 3 --time-limit 30", &clone, "unruly replay new");
    let report = assert_rejected(command.with(|it| it.current_dir(&clone)), "runtime error");
    assert!(report.contains("on the 60 inputs that passed"), "{report}");
    assert!(files_in(&folder).is_empty());
}

#[test]
fn interact_takes_the_trees_and_nothing_is_overwritten() {
    let folder = tempdir().unwrap();
    assert_eq!(Outcome::of(export("abc398e --first 3", folder.path()), "").status, Some(0));
    let first = files_in(folder.path());
    assert_eq!(Outcome::of(export("abc398e --first 9999", folder.path()), "").status, Some(0));
    let files = files_in(folder.path());
    assert!(first == files[..6] && files.len() > 600, "{first:?}");
    let sample =
        files.iter().find(|file| file.to_string_lossy().ends_with("-sample-1.in")).unwrap();
    assert_eq!(fs::read_to_string(sample).unwrap(), lines("4/1 2/2 3/3 4"));
    let played = Outcome::of(judge("interact").with(|it| it.arg(sample)), lines("First/1 4"));
    assert_eq!(played.status, Some(0));

    let (last, others) = files.split_last().unwrap();
    for file in others {
        fs::remove_file(file).unwrap();
    }
    fs::write(last, "mine").unwrap();
    assert_wrong_call(export("abc398e", folder.path()), "overwrites nothing");
    assert_eq!(files_in(folder.path()), [last.as_path()]);
    assert_eq!(fs::read_to_string(last).unwrap(), "mine");
}
