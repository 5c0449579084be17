//! A program's children end with it, and with a judge that is killed.
// On macOS, a child that leaves its process group and loses its parent cannot be found.
#![cfg(any(target_os = "linux", windows))]

use crate::common::{Live, With, test, wait_until};
use std::fs::File;
use tempfile::tempdir;

#[test]
fn nothing_outlives_the_judge() {
    for fault in ["leave-child", "stay-with-child"] {
        let folder = tempdir().unwrap();
        let arguments = "agc014d --time-limit 800 --input samples/agc014d/sample-1.in";
        let command = test(arguments, &folder, &format!("unruly {fault}"));
        let mut live = Live::start(command.with(|it| it.arg(folder.path())));
        wait_until("started", || folder.path().join("started").exists());
        if fault == "leave-child" {
            assert_eq!(live.hear(), "accepted: 1 input");
        }
        drop(live); // Kills the judge.
        let lock = File::open(folder.path().join("lock")).unwrap();
        wait_until("ended", || lock.try_lock().is_ok());
    }
}
