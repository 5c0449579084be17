//! What the judge asks of a supervisor, and what it hears back.
//!
//! The supervisor's stdin brings the program's input, and closing it stops the program. Its stdout
//! brings the program's output. On its stderr it sends one `Result<Run, String>` at the end. So no
//! file has a name, and no way of ending can leave one behind.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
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
    /// The thread of the judge's that serves this run.
    pub judge_thread: i32,
    /// The input's length, if input and output are to be files. Otherwise both pass as they come.
    pub file_bytes: Option<u64>,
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
    /// The slower run's clocks, with the larger memory.
    pub fn or_worse(self, other: Self) -> Self {
        let slower = if other.time > self.time { other } else { self };
        Self { bytes: self.bytes.max(other.bytes), ..slower }
    }

    pub fn exceeds(self, limits: Limits) -> bool {
        self.time > limits.time || self.bytes > limits.bytes
    }

    pub fn megabytes(self) -> f64 {
        self.bytes as f64 / f64::from(1 << 20)
    }

    /// Whether a late program spent its time computing, and not asleep or blocked.
    pub fn was_computing(self) -> bool {
        2 * self.cpu > self.time
    }

    pub fn clocks(self) -> String {
        format!("CPU {:.3}s, wall {:.3}s", self.cpu.as_secs_f64(), self.wall.as_secs_f64())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Exit {
    Success,
    Crashed(Crash, String),
    /// It passed a limit, or the judge had seen enough.
    Stopped,
    /// It printed more than a capture takes, whether it then ended or was stopped.
    Flooded,
    /// It was stopped within its limits, because it made next to no progress for very long.
    Starved,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Crash {
    /// The program chose a status other than 0.
    Status,
    Signal,
    /// The signal that a full stack causes, among other things.
    MaybeStackOverflow,
    /// The signal for a write beyond the limit on files. It is no sign of a bad index.
    FileTooLarge,
}

/// What keeps a program's stack below the memory limit.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum StackCap {
    Bytes(u64),
    /// On Windows, the executable says how large its stack is.
    AsLinked,
}

impl Display for StackCap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Bytes(bytes) => {
                let tenths = (bytes as f64 / f64::from(1 << 20) * 10.0).round();
                write!(formatter, "{} MB by this system", tenths / 10.0)
            }
            Self::AsLinked => write!(formatter, "the size that it was linked with, often 1 MB"),
        }
    }
}

/// All that one start of a program showed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub usage: Usage,
    pub exit: Exit,
    pub stack_cap: Option<StackCap>,
    pub is_input_unread: bool,
    /// If it is long, only its start and its end.
    pub stderr: String,
    /// The judge fills this in, unless it read the output line by line.
    pub stdout: String,
}
