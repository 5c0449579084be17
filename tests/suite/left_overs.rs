//! A program's children end with it, and with a judge that is killed.

use crate::common::{JUDGE, Live, PATIENCE, WRONG, root};
use std::fs::{self, File};
use std::time::{Duration, Instant};
use tempfile::tempdir;

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "never {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn nothing_outlives_the_judge() {
    for fault in ["leave-child", "stay-with-child"] {
        let folder = tempdir().unwrap();
        let lock = folder.path().join("lock");
        let mut command = std::process::Command::new(&*JUDGE);
        command
            .args("test agc014d --time-limit 80 --input samples/agc014d/sample-1.in --".split(' '));
        command.arg(&*WRONG).args(["unruly", fault]).arg(&lock).current_dir(root());
        let mut live = Live::spawn(&mut command);
        wait_until("started", || fs::read(&lock).is_ok_and(|text| text == b"started"));
        if fault == "leave-child" {
            assert_eq!(live.hear(), "accepted: 1 input");
        }
        drop(live); // Kills the judge.
        wait_until("ended", || File::open(&lock).unwrap().try_lock().is_ok());
    }
}
