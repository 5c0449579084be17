//! What the judge itself needs, and what it says where it cannot measure a program.
#![cfg(target_os = "linux")]

use crate::common::*;

#[test]
#[ignore = "it measures a whole test of CF1110G, so .ci/run runs it"]
fn eight_jobs_do_not_multiply_the_judges_own_memory() {
    use wait4::Wait4;
    let mut call = judge("test cf1110g --jobs 8 --time-limit 100 --");
    call.arg(BuildKind::Pasted.binary("cf1110g")).stdout(std::process::Stdio::null());
    // By default glibc keeps freed memory for each thread, which blurs what the judge holds.
    call.env("MALLOC_ARENA_MAX", "1");
    let ended = call.spawn().unwrap().wait4().unwrap();
    let megabytes = ended.rusage.maxrss >> 20;
    assert!(ended.status.success() && megabytes < 200, "{megabytes} MB");
}

#[test]
fn an_incomplete_proc_gets_a_note_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let call = || test_on(&path(2), "agc014d --time-limit 100", &folder, "agc014d none");
    assert_eq!(Outcome::of(call(), "").stderr, "");
    let no_lists = [(nix::libc::SYS_getdents64, nix::Error::ENOENT)];
    let outcome = refusals::refusing(&no_lists, || Outcome::of(call(), ""));
    assert!(outcome.stderr.starts_with("note: this system's /proc is incomplete"), "{outcome:?}");
}
