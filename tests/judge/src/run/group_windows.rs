//! Holds a program and its children together on Windows, in a Job Object. Parent ids will not do
//! there: a dead parent's id is reused, and would make strangers look like children.

use super::protocol::Crash;
use anyhow::Result;
use std::ffi::OsString;
use std::io;
use std::mem::ManuallyDrop;
use std::process::{Child, Command, ExitStatus};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};

pub struct ProcessGroup {
    /// Always `None`: a program's stack is fixed when it is linked.
    pub stack_cap: Option<u64>,
    /// Closing it kills all that is in it, the supervisor too. So only its exit closes it.
    job: ManuallyDrop<Job>,
}

impl ProcessGroup {
    /// The supervisor joins the job itself, so that no child is ever outside it.
    pub fn new(_stack_bytes: u64) -> Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        Ok(Self { stack_cap: None, job: ManuallyDrop::new(job) })
    }

    pub fn spawn(
        &mut self,
        prepare: impl Fn(&[OsString]) -> io::Result<Command>,
        words: &[OsString],
    ) -> io::Result<Child> {
        prepare(words)?.spawn()
    }

    pub fn members(&self, system: &mut System, wanted: ProcessRefreshKind) -> Vec<Pid> {
        let in_job = self.job.query_process_id_list().unwrap_or_default();
        let others = in_job.into_iter().filter(|&id| id != std::process::id() as usize);
        let members: Vec<Pid> = others.map(Pid::from).collect();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
        members
    }

    /// Releases the program's stderr. Whatever this misses ends with the supervisor.
    pub fn kill(&self) {
        let mut system = System::new();
        self.members(&mut system, ProcessRefreshKind::nothing());
        for member in system.processes().values() {
            member.kill();
        }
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
