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
