//! How snapshots add up, and what the judge says where it cannot take them.

use std::time::Duration;
use tree_judge::run::meter::Activity::{self, Asleep, JudgeSuspended, Working};
use tree_judge::run::meter::{Meter, Snapshot};

/// The milliseconds that count after phases of (snapshots, wall time between, CPU time between).
fn counted(phases: &[(Activity, u32, u64, u64)]) -> u128 {
    let mut meter = Meter::default();
    for &(activity, snapshots, gap, cpu) in phases {
        for _ in 0..snapshots {
            let so_far = meter.usage;
            let cpu = so_far.cpu + Duration::from_millis(cpu);
            let snapshot = Snapshot { activity, cpu, ..Snapshot::default() };
            meter.record(so_far.wall + Duration::from_millis(gap), snapshot);
        }
    }
    meter.usage.time.as_millis()
}

#[test]
fn only_the_programs_own_time_counts() {
    assert_eq!(counted(&[(Working, 50, 60, 20)]), 1000, "a third of a core");
    assert_eq!(counted(&[(Asleep, 47, 50, 0)]), 2306, "sleep");
    assert_eq!(counted(&[(Working, 50, 60, 20), (Asleep, 31, 50, 0)]), 2506, "both");
    assert_eq!(counted(&[(Working, 20, 50, 100)]), 2000, "two threads");
    assert_eq!(counted(&[(Asleep, 20, 50, 10)]), 1000, "short bursts between the snapshots");
    assert_eq!(counted(&[(Working, 2, 50, 50), (JudgeSuspended, 9000, 50, 0)]), 100, "Ctrl-Z");
    assert_eq!(counted(&[(Working, 2, 50, 50), (Asleep, 2, 60_000, 0)]), 100, "a closed lid");
    assert_eq!(counted(&[(Asleep, 1, 400, 5), (Working, 1, 400, 0)]), 17, "seen asleep once");
    assert_eq!(counted(&[(Asleep, 1, 10, 0), (Working, 1, 10, 0)].repeat(50)), 500, "naps");
}

#[test]
fn a_total_of_memory_must_be_seen_twice() {
    let mut meter = Meter::default();
    for (total_bytes, counted) in [(10, 7), (90, 10), (20, 20), (80, 20), (70, 70), (9, 70)] {
        let snapshot = Snapshot { largest_process_bytes: 7, total_bytes, ..Snapshot::default() };
        meter.record(Duration::ZERO, snapshot);
        assert_eq!(meter.usage.bytes, counted);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::common::*;
    use std::fs;
    use tree_judge::run::monitor::gaps;

    #[test]
    fn each_missing_part_of_proc_is_named() {
        let parts = ["task/1/children", "task/1/stat", "task/1/status", "smaps_rollup"];
        let consequences =
            ["cannot be seen", "cannot be seen", "sleep cannot", "cannot be added up"];
        for (missing, consequence) in parts.into_iter().zip(consequences) {
            let proc = tempfile::tempdir().unwrap();
            let process = proc.path().join("1");
            fs::create_dir_all(process.join("task/1")).unwrap();
            for part in parts.into_iter().filter(|&part| part != missing) {
                let real = part.replace("task/1", "/proc/thread-self");
                let real = std::path::Path::new("/proc/self").join(real);
                fs::write(process.join(part), fs::read(real).unwrap()).unwrap();
            }
            let said = gaps(process);
            assert!(said.len() == 1 && said[0].contains(consequence), "{missing}: {said:?}");
        }
    }

    #[test]
    fn eight_jobs_do_not_multiply_the_judges_own_memory() {
        use wait4::Wait4;
        let mut call = judge("test cf1110g --jobs 8 --time-limit 100 --");
        call.arg(Build::Pasted.binary("cf1110g")).stdout(std::process::Stdio::null());
        let ended = call.spawn().unwrap().wait4().unwrap();
        let megabytes = ended.rusage.maxrss >> 20;
        assert!(ended.status.success() && megabytes < 300, "{megabytes} MB");
    }

    #[test]
    fn the_judge_says_so_at_the_start() {
        let folder = tempfile::tempdir().unwrap();
        let call = || test_on(&path(2), "agc014d --time-limit 100", &folder, "agc014d none");
        assert_eq!(Outcome::of(call(), "").stderr, "");
        let no_lists = [(nix::libc::SYS_getdents64, nix::Error::ENOENT)];
        let outcome = refusals::refusing(&no_lists, || Outcome::of(call(), ""));
        assert!(
            outcome.stderr.starts_with("note: this system's /proc is incomplete"),
            "{outcome:?}"
        );
    }
}
