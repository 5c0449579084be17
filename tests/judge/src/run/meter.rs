//! Adds up looks at a program into the time and memory that it would need on an idle machine.
//!
//! That time is its CPU time plus the time that it chose to wait. Time in which it wanted a CPU
//! and got none, or in which the judge was suspended, is not its fault.

use super::protocol::Usage;
use std::time::Duration;

/// A longer gap between two looks means that everything stood still, the supervisor too.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// No machine is taken to be busier than this, so that every run ends.
const MOST_SLOWDOWN: u32 = 30;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// On a CPU, or in the queue for one.
    Working,
    /// Asleep, or blocked on something that is not on its way.
    #[default]
    Waiting,
    JudgeSuspended,
}

/// One look at a program and its children.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub activity: Activity,
    pub cpu: Duration,
    pub largest_process_bytes: u64,
    pub total_bytes: u64,
}

#[derive(Default)]
pub struct Meter {
    latest: Look,
    wall: Duration,
    awake: Duration,
    waited: Duration,
    bytes: u64,
}

impl Meter {
    /// The look stands for all the time since the one before.
    pub fn record(&mut self, wall: Duration, look: Look) {
        let gap = wall.saturating_sub(self.wall);
        if look.activity != Activity::JudgeSuspended {
            self.awake += gap.min(LONGEST_GAP);
        }
        if look.activity == Activity::Waiting && gap <= LONGEST_GAP {
            self.waited += gap;
        }
        // A total is not read in one instant, so it counts only if two looks in a row find it.
        let total_bytes = look.total_bytes.min(self.latest.total_bytes);
        self.bytes = self.bytes.max(look.largest_process_bytes).max(total_bytes);
        self.wall = wall;
        self.latest = look;
    }

    /// With the system's exact figures for the processes that were waited for.
    pub fn at_exit(mut self, wall: Duration, cpu: Duration, peak_bytes: u64) -> Usage {
        let cpu = cpu.max(self.latest.cpu);
        let activity = self.latest.activity;
        self.record(
            wall,
            Look { activity, cpu, largest_process_bytes: peak_bytes, total_bytes: 0 },
        );
        self.usage()
    }

    pub fn usage(&self) -> Usage {
        let cpu = self.latest.cpu;
        let time = (cpu + self.waited).min(self.wall).max(cpu).max(self.awake / MOST_SLOWDOWN);
        Usage { time, cpu, wall: self.wall, bytes: self.bytes }
    }
}

#[cfg(test)]
mod tests {
    use super::Activity::{JudgeSuspended, Waiting, Working};
    use super::*;

    /// The milliseconds that count after phases of (looks, wall time between, CPU time between).
    fn counted(phases: &[(Activity, u32, u64, u64)]) -> u128 {
        let mut meter = Meter::default();
        for &(activity, looks, gap, cpu) in phases {
            for _ in 0..looks {
                let so_far = meter.usage();
                let cpu = so_far.cpu + Duration::from_millis(cpu);
                let look = Look { activity, cpu, ..Look::default() };
                meter.record(so_far.wall + Duration::from_millis(gap), look);
            }
        }
        meter.usage().time.as_millis()
    }

    #[test]
    fn only_the_programs_own_time_counts() {
        assert_eq!(counted(&[(Working, 50, 60, 20)]), 1000, "a third of a core");
        assert_eq!(counted(&[(Waiting, 46, 50, 0)]), 2300, "sleep");
        assert_eq!(counted(&[(Working, 50, 60, 20), (Waiting, 30, 50, 0)]), 2500, "both");
        assert_eq!(counted(&[(Working, 20, 50, 100)]), 2000, "two threads");
        assert_eq!(counted(&[(Waiting, 20, 50, 10)]), 1000, "short bursts between the looks");
        assert_eq!(counted(&[(Working, 2, 50, 50), (JudgeSuspended, 9000, 50, 0)]), 100, "Ctrl-Z");
        assert_eq!(counted(&[(Working, 2, 50, 50), (Waiting, 1, 60_000, 0)]), 100, "a closed lid");
        assert_eq!(counted(&[(Working, 1200, 50, 0)]), 2000, "work that never shows as CPU time");
    }

    #[test]
    fn a_total_of_memory_must_be_seen_twice() {
        let mut meter = Meter::default();
        for (total_bytes, counted) in [(10, 7), (90, 10), (20, 20), (80, 20), (70, 70), (9, 70)] {
            let look = Look { largest_process_bytes: 7, total_bytes, ..Look::default() };
            meter.record(Duration::ZERO, look);
            assert_eq!(meter.usage().bytes, counted);
        }
    }
}
