//! Adds up snapshots of a program into the time and memory that it would need on an idle machine.
//!
//! That time is its CPU time plus the time that it slept. Sleep needs evidence: a stretch counts
//! if the program was seen asleep at both ends, and for a few milliseconds if only at one.

use super::protocol::Usage;
use std::time::Duration;

/// With this much for each sighting, short naps add up to about their true length.
const SEEN_ASLEEP_ONCE: Duration = Duration::from_millis(6);
/// A longer gap between two snapshots means that everything stood still, the supervisor too.
const LONGEST_GAP: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// On a CPU, in the queue for one, or not known to be asleep.
    #[default]
    Working,
    /// Sleeping, or waiting for something that is not on its way.
    Asleep,
    JudgeSuspended,
}

/// A program and its children at one moment.
#[derive(Clone, Copy, Default)]
pub struct Snapshot {
    pub activity: Activity,
    pub cpu: Duration,
    pub largest_process_bytes: u64,
    /// Of all processes together, or 0 if that is not known.
    pub total_bytes: u64,
}

#[derive(Default)]
pub struct Meter {
    pub usage: Usage,
    /// The wall time without the stretches in which the judge or the whole machine stood still.
    pub watched: Duration,
    slept: Duration,
    latest: Snapshot,
}

impl Meter {
    pub fn record(&mut self, wall: Duration, snapshot: Snapshot) {
        let gap = wall.saturating_sub(self.usage.wall);
        if snapshot.activity != Activity::JudgeSuspended {
            self.watched += gap.min(LONGEST_GAP);
        }
        self.slept += match [self.latest.activity, snapshot.activity] {
            _ if gap > LONGEST_GAP => Duration::ZERO,
            [Activity::Asleep, Activity::Asleep] => gap,
            [Activity::Asleep, _] | [_, Activity::Asleep] => SEEN_ASLEEP_ONCE.min(gap / 2),
            _ => Duration::ZERO,
        };
        let cpu = snapshot.cpu.max(self.usage.cpu);
        // Short bursts of work can hide inside a stretch of sleep, and must not count twice.
        let time = (cpu + self.slept).min(wall).max(cpu);
        // A total is not read in one instant, so it counts only if two snapshots in a row find it.
        let total_bytes = snapshot.total_bytes.min(self.latest.total_bytes);
        let bytes = self.usage.bytes.max(snapshot.largest_process_bytes).max(total_bytes);
        self.usage = Usage { time, cpu, wall, bytes };
        self.latest = snapshot;
    }
}

#[cfg(test)]
mod tests {
    use super::Activity::{Asleep, JudgeSuspended, Working};
    use super::*;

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
            let snapshot =
                Snapshot { largest_process_bytes: 7, total_bytes, ..Snapshot::default() };
            meter.record(Duration::ZERO, snapshot);
            assert_eq!(meter.usage.bytes, counted);
        }
    }
}
