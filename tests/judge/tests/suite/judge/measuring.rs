//! What the judge itself needs, and what it says where it cannot measure a program.
#![cfg(target_os = "linux")]

use crate::common::*;

/// In megabytes, over a whole test of CF1110G.
fn peak_with_eight_jobs(variables: &[(&str, &str)]) -> u64 {
    use wait4::Wait4;
    let mut call = judge("test cf1110g --jobs 8 --time-limit 100 --");
    call.arg(BuildKind::Pasted.binary("cf1110g")).stdout(std::process::Stdio::null());
    let ended = call.envs(variables.iter().copied()).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success());
    ended.rusage.maxrss >> 20
}

#[test]
#[ignore = "it measures a whole test of CF1110G, so .ci/run runs it"]
fn eight_jobs_do_not_multiply_the_judges_own_memory() {
    // By default glibc keeps freed memory for each thread, which blurs what the judge holds.
    let megabytes = peak_with_eight_jobs(&[("MALLOC_ARENA_MAX", "1")]);
    assert!(megabytes < 200, "{megabytes} MB");
}

#[test]
#[ignore = "it measures a whole test of CF1110G, so .ci/run runs it"]
fn eight_jobs_stay_within_a_loose_bound_as_users_run_them() {
    let megabytes = peak_with_eight_jobs(&[]);
    assert!(megabytes < 400, "{megabytes} MB");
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
