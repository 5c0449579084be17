//! Takes snapshots of a program and its children on Windows and macOS. These do not tell who waits
//! for a CPU, so a program counts as working while its CPU time grows.

use super::group;
use super::meter::{Activity, Snapshot};
use std::collections::HashMap;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, System};

/// Listing processes is slow here, and Windows counts CPU time in ticks of 15.6 ms.
pub const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(50);
/// Less CPU time than this between two snapshots is what a sleeping program uses to wake up.
const LEAST_PROGRESS_MILLISECONDS: u64 = 2;

/// Only the whole process can be watched here.
pub fn current_thread() -> i32 {
    std::process::id() as i32
}

pub struct Monitor {
    judge: Pid,
    /// Members that have ended stay in here.
    cpu_milliseconds: HashMap<Pid, u64>,
}

impl Monitor {
    pub fn new(judge_thread: i32) -> Self {
        Self { judge: Pid::from_u32(judge_thread as u32), cpu_milliseconds: HashMap::new() }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        // A new one each time: on macOS, sysinfo reads a status only when it first sees a process.
        let mut system = System::new();
        let ids =
            group::members(&mut system, ProcessRefreshKind::nothing().with_memory().with_cpu());
        let members: Vec<_> = ids.iter().filter_map(|&id| system.process(id)).collect();

        let before: u64 = self.cpu_milliseconds.values().sum();
        self.cpu_milliseconds
            .extend(members.iter().map(|it| (it.pid(), it.accumulated_cpu_time())));
        let cpu = self.cpu_milliseconds.values().sum();
        let activity = match system.process(self.judge).map(Process::status) {
            Some(ProcessStatus::Stop) => Activity::JudgeSuspended,
            _ if cpu < before + LEAST_PROGRESS_MILLISECONDS => Activity::Asleep,
            _ => Activity::Working,
        };
        let sizes = members.iter().map(|member| member.memory());
        let largest_process_bytes = sizes.clone().max().unwrap_or(0);
        // Windows has no fork. macOS has, and does not tell which pages are shared.
        let total_bytes = if cfg!(windows) { sizes.sum() } else { 0 };
        Snapshot { activity, cpu: Duration::from_millis(cpu), largest_process_bytes, total_bytes }
    }
}
