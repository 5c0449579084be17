//! A file appears whole or not at all, and nothing temporary stays behind.

use crate::common::*;
use std::fs;
use tempfile::tempdir;

#[test]
fn judges_that_share_a_folder_save_a_pair_that_belongs_together() {
    let folder = tempdir().unwrap();
    let call = |sample, word| {
        let arguments = format!("agc014d --input samples/agc014d/{sample}.in");
        let command = test(&arguments, &folder, &format!("unruly print {word}"));
        move || assert_rejected(command, "wrong answer")
    };
    // While another judge has the folder, these two must wait.
    #[cfg(unix)]
    let lock = fs::File::open(&folder).unwrap();
    #[cfg(windows)]
    let lock = fs::File::create(folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(call("sample-1", "Second"));
        scope.spawn(call("sample-3", "First"));
        std::thread::sleep(std::time::Duration::from_secs(1));
        let written = files_in(folder.path());
        lock.unlock().unwrap();
        assert!(written.is_empty(), "{written:?}");
    });
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(solve("agc014d", saved("failure.in")).stdout, saved("failure.out"));
}

#[test]
fn a_save_that_fails_half_way_puts_the_earlier_files_back() {
    let [earlier, obstacle] =
        ["failure.in", "failure.out/mine"].map(|it| format!("target/judge/agc014d/{it}"));
    let folder = folder_with(&[(&earlier, "earlier"), (&obstacle, ""), ("given.in", &path(2))]);
    let before = all_below(&folder);
    let mut call = installed(&folder, "test agc014d --input given.in --");
    call.arg(&*WRONG).args(["unruly", "silent"]);
    let Outcome { status, stderr, .. } = Outcome::of(call, "");
    assert!(status == Some(2) && stderr.contains("cannot write"), "{stderr}");
    assert_eq!(fs::read_to_string(folder.path().join(earlier)).unwrap(), "earlier");
    assert_eq!(all_below(&folder), before, "no draft is left");
}

#[test]
fn in_a_folder_of_the_users_choice_only_a_saved_failure_is_replaced() {
    for (input, answers, is_replaced) in [
        ("3\n1 2\n2 3\n", "First\n", true),
        ("4\n1 2\n2 3\n3 4\n-1 -1\n", "First\n1 4\n", true),
        ("", "White\nDraw\n", true),
        ("3\n1 2\n2 3\n", "", false),
        ("3\n1 2\n2 3\n", "Second\n", false),
        ("my own case", "First\n", false),
        ("", "First, I think", false),
    ] {
        let folder = folder_with(&[("failure.in", input), ("failure.out", answers)]);
        let outcome = Outcome::of(test_on(&path(2), "agc014d", &folder, "unruly silent"), "");
        assert!(outcome.stdout.starts_with("wrong answer"), "{outcome:?}");
        let found = ["failure.in", "failure.out"]
            .map(|it| fs::read_to_string(folder.path().join(it)).unwrap());
        if is_replaced {
            assert!(outcome.status == Some(1) && found == ["2\n1 2\n", "Second\n"], "{outcome:?}");
        } else {
            assert!(outcome.status == Some(2) && found == [input, answers], "{outcome:?}");
            assert!(outcome.stderr.ends_with("give --save another folder\n"), "{outcome:?}");
        }
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))] // Others name the calls differently.
#[test]
fn files_are_saved_and_exported_in_a_folder_with_plain_renames_only() {
    use nix::errno::Errno::{EINVAL, ENOLCK, EPERM};
    use nix::libc::{SYS_flock, SYS_link, SYS_linkat, SYS_renameat2};
    let missing =
        [(SYS_renameat2, EINVAL), (SYS_link, EPERM), (SYS_linkat, EPERM), (SYS_flock, ENOLCK)];
    let folder = folder_with(&[("failure.in", &path(3)), ("failure.out", "First\n")]);
    let exported = folder.path().join("exported");
    refusals::refusing(&missing, || {
        assert_rejected(test_on(&path(2), "agc014d", &folder, "unruly silent"), "wrong answer");
        let export = judge("export abc398e --first 2").with(|it| it.arg(&exported));
        assert_eq!(Outcome::of(export, "").status, Some(0));
    });
    assert_eq!(fs::read_to_string(folder.path().join("failure.in")).unwrap(), path(2));
    assert_eq!(files_in(exported).len(), 4);
}

/// These need `ulimit` and signals.
#[cfg(unix)]
mod unix {
    use super::*;
    use std::process::Command;

    /// As on a full disk, a write fails once a file has 512 bytes.
    fn short_of_space(call: &Command) -> Command {
        limited("trap '' XFSZ && ulimit -f 1", call)
    }

    #[test]
    fn an_export_that_ran_out_of_space_can_be_repeated() {
        let folder = tempdir().unwrap();
        // The last of these is large.
        let export =
            |name| judge("export agc014d --first 41").with(|it| it.arg(folder.path().join(name)));
        let contents = |name| -> Vec<_> {
            let count = fs::read_dir(folder.path().join(name)).unwrap().count();
            let files = files_in(folder.path().join(name));
            assert_eq!(files.len(), count, "a hidden draft is left");
            files.iter().map(|file| fs::read(file).unwrap()).collect()
        };
        assert_eq!(Outcome::of(export("whole"), "").status, Some(0));
        assert_wrong_call(short_of_space(&export("cut")), "cannot write");
        let cut = contents("cut");
        assert!(!cut.is_empty() && cut.len() % 2 == 0 && contents("whole").starts_with(&cut));
        assert_eq!(Outcome::of(export("cut"), "").status, Some(0));
        assert!(contents("cut") == contents("whole"));
    }

    #[test]
    fn a_failure_that_cannot_be_saved_leaves_the_earlier_one() {
        let folder = tempdir().unwrap();
        assert_rejected(test_on(&path(2), "abc398e", &folder, "unruly silent"), "wrong answer");
        let contents =
            || files_in(folder.path()).into_iter().take(2).map(|it| fs::read(it).unwrap());
        let before: Vec<_> = contents().collect();
        let call = test_on(&path(4), "abc398e", &folder, "unruly java");
        let Outcome { status, stderr, .. } = Outcome::of(short_of_space(&call), "");
        assert!(status == Some(2) && stderr.contains("cannot write"), "{stderr}");
        assert!(contents().eq(before) && fs::read_dir(&folder).unwrap().count() == 3);
    }

    #[test]
    fn a_full_temporary_folder_is_named() {
        let folder = tempdir().unwrap();
        let call = test_on(&path(1000), "agc014d", &folder, "agc014d none");
        assert_wrong_call(short_of_space(&call), "cannot use the folder for temporary files");
    }

    /// So no way of ending can leave one behind.
    #[test]
    fn a_run_has_no_temporary_file_with_a_name() {
        let [folder, temporary] = [tempdir().unwrap(), tempdir().unwrap()];
        let program = "announce started unruly never-read";
        let call = test_on(&path(2), "agc014d --time-limit 800", &folder, program);
        let _running = Live::start(call.with(|it| it.env("TMPDIR", temporary.path())));
        wait_until("started", || folder.path().join("started").exists());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    }
}
