//! What the judge asks of a supervisor, and what it hears back.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::time::Duration;

/// Makes the judge's executable act as a supervisor. The job and the command follow it.
pub const SUPERVISE: &str = "--supervise";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub limits: Limits,
    /// By the wall clock: when the judge no longer cares how the program ends.
    pub give_up_after: Option<Duration>,
    pub judge_id: u32,
    /// A file that the judge keeps locked for as long as it wants the program to run.
    pub leash: OsString,
    /// A file for the `Report`, or for the reason why there is none.
    pub report: OsString,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// What counts against the limit: the time that the program would take on an idle machine.
    pub time: Duration,
    pub cpu: Duration,
    pub wall: Duration,
    pub bytes: u64,
}

impl Usage {
    pub fn or_worse(self, other: Self) -> Self {
        let slower = if other.time > self.time { other } else { self };
        Self { bytes: self.bytes.max(other.bytes), ..slower }
    }

    pub fn megabytes(self) -> f64 {
        self.bytes as f64 / f64::from(1 << 20)
    }

    pub fn clocks(self) -> String {
        format!("CPU {:.3}s, wall {:.3}s", self.cpu.as_secs_f64(), self.wall.as_secs_f64())
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum End {
    Success,
    Crash {
        status: String,
        may_be_overflow: bool,
    },
    /// By the supervisor.
    Stopped,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub usage: Usage,
    pub end: End,
    /// The stack's size in bytes, if the system kept it below the memory limit.
    pub stack_cap: Option<u64>,
}
