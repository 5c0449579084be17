//! What a build leaves in the user's cache directory, and how judges share it.

use crate::common::*;
use std::fs::{self, File};
use std::process::Command;
use tempfile::{TempDir, tempdir};
use tree_judge::compiling::cache;

fn call(problem: &str, folder: &TempDir, cache_directory: &TempDir) -> Command {
    test_file(problem, folder).with(|it| it.env(cache::VARIABLE, cache_directory.path()))
}

#[test]
fn a_judge_removes_its_executable_and_that_of_a_killed_judge_but_not_of_a_running_one() {
    let cache = tempdir().unwrap();
    let builds = || fs::read_dir(cache.path().join("tree-judge/builds")).unwrap().count();
    let started = cache.path().join("started");
    let waits = format!(
        r#"fn main() {{ std::fs::write({started:?}, "").unwrap(); loop {{ std::thread::park() }} }}"#
    );
    let [waiting, right] = [&waits, DRAW].map(folder_with_file);

    let running = Live::start(call("cf1110g", &waiting, &cache));
    wait_until("started", || started.exists());
    assert_accepted(call("cf1110g", &right, &cache));
    assert_eq!(builds(), 1);

    drop(running); // Kills it.
    assert_accepted(call("cf1110g", &right, &cache));
    assert_eq!(builds(), 0);
}

#[test]
fn a_build_that_waits_for_another_says_so() {
    let cache = folder_with(&[("tree-judge/compiling-crates.mutex", "")]);
    let turn = File::open(cache.path().join("tree-judge/compiling-crates.mutex")).unwrap();
    turn.lock().unwrap();
    let folder = folder_with_file("use itertools::Itertools; fn main() {}");
    let told = cache.path().join("told");
    let mut call = call("agc014d", &folder, &cache);
    call.stderr(File::create(&told).unwrap());
    let _waiting = Live::start(call);
    wait_until("told", || fs::read_to_string(&told).unwrap().contains("waiting for another judge"));
    assert!(!cache.path().join("tree-judge/crates").exists());
}

#[test]
fn a_cache_that_cannot_be_written_is_named_with_the_way_to_another() {
    let cache = folder_with(&[("tree-judge", "a file")]);
    let message = format!("tree-judge ({} chooses another place)", cache::VARIABLE);
    assert_wrong_call(call("cf1110g", &folder_with_file(DRAW), &cache), &message);
}
