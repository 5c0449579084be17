//! Tells an interactive program that stopped answering from one that only answers slowly.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Pace {
    pub lines: usize,
    latest_line: Option<Instant>,
    longest_gap: Duration,
}

impl Pace {
    pub fn hear_line(&mut self) {
        if let Some(latest) = self.latest_line {
            self.longest_gap = self.longest_gap.max(latest.elapsed());
        }
        self.latest_line = Some(Instant::now());
        self.lines += 1;
    }

    /// Whether the silence since the latest line is far longer than any before, and matters.
    pub fn has_stalled(&self, time_limit: Duration) -> bool {
        let usual = (2 * self.longest_gap).max(time_limit / 8);
        self.latest_line.is_none_or(|latest| latest.elapsed() > usual)
    }
}
