//! Time, memory and stack: a rejection is the program's fault, and names the cause.

use crate::common::*;
use tempfile::tempdir;

// These inputs cannot shrink, so that each time limit is waited for only once.
const BATCH: &str = "cf1110g --input samples/cf1110g/one-vertex.in --time-limit";
const LIVE: &str = "abc398e --input samples/abc398e/no-move.in --time-limit";

#[test]
fn a_late_program_is_told_why() {
    for (arguments, seconds, program, verdict) in [
        (BATCH, 0.1, "unruly spin", "time limit: too slow (CPU 0.*, wall "),
        (BATCH, 0.2, "unruly never-read", "time limit: no exit in time*slept or waited (CPU 0."),
        (BATCH, 0.1, "unruly flood-stderr", "time limit"),
        (BATCH, 0.2, "sleep 900 cf1110g none", "time limit"),
        (BATCH, 0.5, "nap 60000 cf1110g none", "time limit: no exit in time*slept or waited"),
        (LIVE, 0.1, "unruly spin", "time limit: too slow"),
        (LIVE, 0.2, "abc398e no-flush", "time limit: silence*probably no flush"),
        (LIVE, 0.2, "unruly blank-lines", "time limit: * blank lines, and no answer"),
        (LIVE, 0.5, "unruly half-line", "time limit: no newline after \"Second\""),
        (LIVE, 1.0, "abc398e no-exit", "time limit: no exit after -1 -1"),
    ] {
        let folder = tempdir().unwrap();
        let command = test(&format!("{arguments} {seconds}"), &folder, program);
        let report = assert_rejected(command, verdict);
        assert!(report.len() < 2000, "{report}");
    }
}

#[test]
fn a_program_that_flushes_but_dawdles_is_too_slow() {
    let folder = tempdir().unwrap();
    let command = test_on(&path(100), "abc398e --time-limit 1", &folder, "abc398e dawdle");
    assert_rejected(command, "time limit: too slow, though it answered");
}

#[test]
fn an_input_beyond_the_constraints_is_named_first() {
    let ones = format!("50001\n{}", "1\nN\n".repeat(50_001));
    let long = format!("1\n{}{}", path(500_001), "N".repeat(500_001));
    for (problem, input, excess) in [
        ("abc398e", path(101), "N is 101, but at most 100 is allowed"),
        ("cf1110g", ones, "T is 50001, but at most 50000 is allowed"),
        ("cf1110g", long, "the sum of n is 500001, but at most 500000 is allowed"),
    ] {
        let folder = tempdir().unwrap();
        let program = format!("{problem} none");
        let command = test_on(&input, &format!("{problem} --time-limit 30"), &folder, &program);
        let Outcome { status, stdout, .. } = Outcome::of(command, "");
        let note = format!("note: given.in exceeds the problem's constraints: {excess}.");
        assert!(status == Some(0) && stdout.starts_with(&note), "{stdout}");
    }
}

#[test]
fn memory_over_the_limit_is_rejected() {
    let mut programs = vec!["unruly hog 300"];
    // Only these systems tell what a family of processes takes in all.
    if cfg!(any(target_os = "linux", windows)) {
        programs.push("unruly two-hogs");
    }
    for program in programs {
        let folder = tempdir().unwrap();
        let command = test(&format!("{BATCH} 30"), &folder, program);
        assert_rejected(command, "memory limit: over 256 MB");
    }
}

#[test]
fn the_memory_limit_can_be_lowered_and_raised() {
    let folder = tempdir().unwrap();
    let call =
        |limit, program| test(&format!("{BATCH} 30 --memory-limit {limit}"), &folder, program);
    assert_rejected(call(40, "hold 50 cf1110g none"), "memory limit: over 40 MB");
    let report = assert_accepted(call(400, "hold 300 cf1110g none"));
    assert!(report.contains(" MB of 400 MB"), "{report}");
}

#[test]
fn a_smaller_input_that_only_just_breaks_the_limit_is_not_taken() {
    // The given tree runs twice. The smaller one passes 256 MB, but not by a tenth.
    let folder = folder_with(&[("megabytes", "300 300 260 260")]);
    let program = "take-memory megabytes agc014d none";
    let call = test_on(&path(3), "agc014d --time-limit 30", &folder, program);
    let report = assert_rejected(call, "memory limit");
    assert!(!report.contains("shrunk"), "{report}");
    assert_eq!(std::fs::read_to_string(folder.path().join("megabytes")).unwrap(), "260");
}

#[cfg(target_os = "linux")] // Elsewhere the system caps the stack far below what this needs.
#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let folder = tempdir().unwrap();
    let program = "agc014d large-frames";
    assert_accepted(test_on(&path(100_000), "agc014d --time-limit 30", &folder, program));
}

#[cfg(target_os = "linux")] // Elsewhere the system grants no stack of this size.
#[test]
fn the_stack_may_grow_to_a_raised_memory_limit_or_half_of_the_machines_memory() {
    let machines_megabytes = nix::sys::sysinfo::sysinfo().unwrap().ram_total() >> 20;
    for limit in [2048, 1_000_000] {
        let stack = limit.min(machines_megabytes / 2);
        let folder = folder_with(&[("given.in", "1 1 N")]);
        let options = format!("--input given.in --time-limit 30 --memory-limit {limit}");
        let call = installed(&folder, &format!("test cf1110g {options} -- sh -c"));
        let call = call.with(|it| it.arg("ulimit -s; kill -SEGV $$"));

        let report = assert_rejected(call, "runtime error");
        assert!(report.contains(&format!("actual:\n  {}\n", stack * 1024)), "{report}");
        let cap = format!("; the stack was capped at {stack} MB by this system\n");
        assert_eq!(report.contains(&cap), stack < limit, "{report}");
    }
}

#[test]
fn a_thread_that_cannot_start_is_one_line() {
    // No system has room for stacks of this size.
    let without_threads = |call: std::process::Command| {
        call.with(|it| it.env("RUST_MIN_STACK", (1_u64 << 62).to_string()))
    };
    let folder = tempdir().unwrap();
    let call = test_on(&path(2), "agc014d", &folder, "agc014d none");
    assert_wrong_call(without_threads(call), "cannot start a thread");
    let Outcome { status, stderr, .. } = Outcome::of(without_threads(judge("interact")), "");
    assert!(status == Some(3) && stderr.starts_with("error: cannot start a thread"), "{stderr}");
}

/// These need fork, signals and `ulimit`.
#[cfg(unix)]
mod unix {
    use super::*;
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    #[test]
    fn pages_that_a_fork_shares_count_once() {
        let script = "text=$(head -c 40000000 /dev/zero | tr '\\0' x)
            for copy in 1 2 3 4 5 6 7 8; do (sleep 0.5; true) & done
            wait; echo Draw";
        assert_accepted(judge(&format!("test {BATCH} 30 -- sh -c")).with(|it| it.arg(script)));
    }

    #[test]
    fn a_capped_stack_is_named() {
        let folder = tempdir().unwrap();
        let call = test_on(&path(40), "agc014d", &folder, "unruly deep");
        let capped = limited("ulimit -s 4096", &call);
        let report = assert_rejected(capped, "runtime error: *the stack was capped at 4 MB");
        assert!(report.contains("recurse in a thread"), "{report}");

        let crash = test_on(&path(2), "agc014d", &folder, "unruly panic");
        let report = assert_rejected(crash, "runtime error");
        assert!(!report.contains("capped") && !report.contains("in a thread"), "{report}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_refused_stack_is_no_error_and_is_named_on_a_crash() {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        // Whatever the shell has set, programs now start with the usual 8 MB. No test needs more.
        let (_, most) = getrlimit(Resource::RLIMIT_STACK).unwrap();
        setrlimit(Resource::RLIMIT_STACK, 8 << 20, most).unwrap();
        let folder = tempdir().unwrap();
        let call = |program| test_on(&path(40), "agc014d --time-limit 30", &folder, program);
        refusals::refusing_new_limits(|| {
            assert_accepted(call("agc014d none"));
            assert_rejected(call("unruly deep"), "runtime error: *the stack was capped at 8 MB");
        });
    }

    /// The program waits for the judge's next line all the while.
    #[test]
    fn a_suspended_judge_rejects_nothing() {
        let folder = tempdir().unwrap();
        let started = folder.path().join("started");
        let program = "announce started sleep 200 abc398e none";
        let mut live = Live::start(test_on(&path(4), "abc398e --time-limit 1", &folder, program));
        wait_until("started", || started.exists());
        let judge = Pid::from_raw(live.child.id() as i32);
        kill(judge, Signal::SIGSTOP).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1500));
        kill(judge, Signal::SIGCONT).unwrap();
        assert_eq!(live.hear(), "accepted: 1 input");
    }

    /// Linux only, because it pins itself, and so all that it starts, to one core.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_busy_machine_rejects_nothing() {
        use nix::sched::{CpuSet, sched_getcpu, sched_setaffinity};
        use std::process::Command;
        let folder = tempdir().unwrap();
        let script = |seconds, rounds, step| {
            let script = format!("i=0; while [ $i -lt {rounds} ]; do {step} i=$((i+1)); done");
            let call = judge(&format!("test {BATCH} {seconds} -- sh -c"));
            call.with(|it| it.arg(format!("{script}; echo Draw")))
        };
        // Steady work, children too brief to be seen, and an end before the first snapshot.
        let commands = [
            test(&format!("{BATCH} 0.3"), &folder, "work 150 cf1110g none"),
            script(0.4, 100, "/bin/true;"),
            script(0.02, 1000, ""),
        ];
        let mut one_core = CpuSet::new();
        one_core.set(sched_getcpu().unwrap()).unwrap();
        std::thread::spawn(move || {
            sched_setaffinity(Pid::from_raw(0), &one_core).unwrap();
            let spin = || Live::start(Command::new(&*WRONG).with(|it| it.args(["unruly", "spin"])));
            let _busy = [spin(), spin(), spin(), spin()];
            commands.map(assert_accepted)
        })
        .join()
        .unwrap();
    }
}
