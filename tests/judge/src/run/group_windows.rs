//! Holds a program and its children together on Windows, in a Job Object. Parent ids will not do
//! there: a dead parent's id is reused, and would make strangers look like children.

use super::protocol::{Crash, StackCap};
use anyhow::Result;
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};

/// Closing it kills all that is in it, the supervisor too. So only the supervisor's exit closes it.
static JOB: OnceLock<Job> = OnceLock::new();

/// The supervisor joins the job itself, so that no child is ever outside it.
pub fn prepare(_stack_bytes: u64) -> Result<Option<StackCap>> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    JOB.get_or_init(|| job).assign_current_process()?;
    Ok(Some(StackCap::AsLinked))
}

/// There is no need: the job kills the program when the supervisor ends, however it ends.
pub fn limit_files(_program: &mut Command, _bytes: u64) {}

/// Fills `system` with the job's processes but the supervisor, and returns them.
pub fn members(system: &mut System, wanted: ProcessRefreshKind) -> Vec<Pid> {
    let in_job = JOB.get().and_then(|job| job.query_process_id_list().ok()).unwrap_or_default();
    let others = in_job.into_iter().filter(|&id| id != std::process::id() as usize);
    let members: Vec<Pid> = others.map(Pid::from).collect();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
    members
}

/// Releases the program's stderr. Whatever this misses ends with the supervisor.
pub fn kill(_program: u32) {
    let mut system = System::new();
    members(&mut system, ProcessRefreshKind::nothing());
    for member in system.processes().values() {
        member.kill();
    }
}

/// Windows has no signals, but ends a process with an error code such as an access violation's.
pub fn crash_of(status: ExitStatus) -> Crash {
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_00FD) => Crash::MaybeStackOverflow,
        Some(0xC000_0000..0xD000_0000) => Crash::Signal,
        _ => Crash::Status,
    }
}
