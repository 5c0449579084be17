//! Takes snapshots of a program and its children on Linux, from /proc.

use super::meter::{Activity, Snapshot};
use itertools::Itertools;
use procfs::WithCurrentSystemInfo;
use procfs::process::{Process, Task};
use std::path::PathBuf;
use std::time::Duration;

pub const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(10);
/// Adding up shared pages is slow, and not worth it for a wrapper such as a shell.
const WRAPPER_BYTES: u64 = 16 << 20;

/// The caller's thread, which is the one that a program may have to wait for.
pub fn current_thread() -> i32 {
    nix::unistd::gettid().as_raw()
}

/// What cannot be measured on a system whose /proc shows a process in this folder.
pub fn gaps(folder: PathBuf) -> Vec<&'static str> {
    let process = Process::new_with_root(folder).ok();
    let thread = process.as_ref().and_then(|it| it.tasks().ok()?.flatten().next());
    let Some(thread) = thread.filter(|it| it.children().is_ok() && it.stat().is_ok()) else {
        return vec![
            "a running program cannot be seen: time is wall time, memory is known only when the \
             program has ended, and its children may be missed",
        ];
    };
    let mut gaps = Vec::new();
    if thread.status().is_err() {
        gaps.push("sleep cannot be measured: only CPU time counts, and a hang gets no verdict");
    }
    if process.as_ref().and_then(own_share).is_none() {
        gaps.push("the memory of several processes cannot be added up: only the largest counts");
    }
    gaps
}

pub struct Monitor {
    judge_thread: i32,
}

impl Monitor {
    pub fn new(judge_thread: i32) -> Self {
        Self { judge_thread }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let members = descendants();
        let stats = members.iter().flat_map(Process::stat).collect_vec();
        // A child's time passes to its parent when it ends, so even the briefest one counts.
        let ticks = stats.iter().map(|it| it.utime + it.stime + (it.cutime + it.cstime) as u64);
        let cpu = Duration::from_secs(ticks.sum()) / procfs::ticks_per_second() as u32;

        let sizes = stats.iter().map(|stat| stat.rss_bytes().get());
        let largest_process_bytes = sizes.clone().max().unwrap_or(0);
        let has_several = sizes.sum::<u64>() > largest_process_bytes + WRAPPER_BYTES;
        // In a vfork the parent is in state D, and its memory shows in the child as well.
        let can_add = has_several && stats.iter().all(|stat| stat.state != 'D');
        let total_bytes = if can_add { members.iter().filter_map(own_share).sum() } else { 0 };

        let activity = match self.judge().and_then(|thread| thread.stat().ok()) {
            Some(judge) if judge.state == 'T' => Activity::JudgeSuspended,
            _ if stats.iter().all(|stat| stat.state != 'R') && self.is_asleep() => Activity::Asleep,
            _ => Activity::Working,
        };
        Snapshot { activity, cpu, largest_process_bytes, total_bytes }
    }

    /// Threads are read one by one, and may hand work to each other meanwhile. Those that are the
    /// same in two readings did not run in between, so they slept when the last thread was seen
    /// asleep. That one is the program's, and may have begun another short nap since.
    fn is_asleep(&self) -> bool {
        let but_the_last = || Some(self.sleeping_threads()?.split_last()?.1.to_vec());
        but_the_last().is_some_and(|first| but_the_last() == Some(first))
    }

    /// Each thread with how often it has gone to sleep, or `None` if one is awake. The threads
    /// that feed the program and read its output count too, as it may be waiting for them.
    fn sleeping_threads(&self) -> Option<Vec<(i32, Option<u64>)>> {
        let mut threads = vec![self.judge()?];
        for process in [Process::myself().ok()?].into_iter().chain(descendants()) {
            threads.extend(process.tasks().ok()?.flatten());
        }
        threads.retain(|thread| thread.tid != current_thread());
        let sleeps = |thread: &Task| {
            let status = thread.status().ok()?;
            // R wants a CPU, and D waits for the disk or the kernel. Both depend on the load.
            let is_awake = status.state.starts_with(['R', 'D']);
            (!is_awake).then_some((thread.tid, status.voluntary_ctxt_switches))
        };
        threads.iter().map(sleeps).collect()
    }

    fn judge(&self) -> Option<Task> {
        Process::new(self.judge_thread).ok()?.task_from_tid(self.judge_thread).ok()
    }
}

/// All processes below the supervisor, parents first.
pub fn descendants() -> Vec<Process> {
    let children = |parent: &Process| {
        let threads = parent.tasks().into_iter().flatten().flatten();
        let ids = threads.flat_map(|thread| thread.children().unwrap_or_default());
        ids.flat_map(|id| Process::new(id as i32)).collect_vec()
    };
    let mut found = Vec::new();
    let mut unvisited = Process::myself().map_or(Vec::new(), |supervisor| children(&supervisor));
    while let Some(process) = unvisited.pop() {
        unvisited.extend(children(&process));
        found.push(process);
    }
    found
}

/// Its resident bytes, with each page that a fork left shared divided among its owners.
fn own_share(process: &Process) -> Option<u64> {
    let summary = process.smaps_rollup().ok()?.memory_map_rollup.into_iter().next()?;
    summary.extension.map.get("Pss").copied()
}

#[cfg(test)]
mod tests {
    use super::gaps;
    use std::fs;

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
}
