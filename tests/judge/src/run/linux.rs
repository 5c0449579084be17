//! Two facts about a process that only Linux tells.

use std::fs;
use std::path::Path;
use sysinfo::Pid;

/// Whether any of its threads is on a CPU or in the queue for one.
pub fn wants_a_cpu(id: Pid) -> bool {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let mut states = threads.filter_map(|thread| field(&thread.path().join("status"), "State:"));
    states.any(|state| state == "R")
}

/// Its resident bytes, with each shared page divided among the processes that share it.
pub fn own_share(id: Pid) -> Option<u64> {
    let kilobytes = field(Path::new(&format!("/proc/{id}/smaps_rollup")), "Pss:")?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

fn field(file: &Path, name: &str) -> Option<String> {
    let bytes = fs::read(file).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let value = text.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next().map(Into::into)
}
