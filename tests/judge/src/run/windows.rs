//! Holds a program and its children together on Windows, in a Job Object. Parent ids will not do
//! there: a dead parent's id is reused, and would make strangers look like children.

use anyhow::Result;
use std::io;
use std::mem::ManuallyDrop;
use std::process::{Child, Command, ExitStatus};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};

const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

pub struct Enclosure {
    /// Always `None`: a program's stack is fixed when it is linked.
    pub stack_cap: Option<u64>,
    /// Closing it kills all that is in it, the supervisor too. So only its exit closes it.
    job: ManuallyDrop<Job>,
}

impl Enclosure {
    /// The supervisor joins the job itself, so that no child is ever outside it.
    pub fn new(_stack_bytes: u64) -> Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        Ok(Self { stack_cap: None, job: ManuallyDrop::new(job) })
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn members(&self, system: &mut System, wanted: ProcessRefreshKind) -> Vec<Pid> {
        let in_job = self.job.query_process_id_list().unwrap_or_default();
        let others = in_job.into_iter().filter(|&id| id != std::process::id() as usize);
        let members: Vec<Pid> = others.map(Pid::from).collect();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
        members
    }

    /// The supervisor's exit does it, right after the report is written.
    pub fn end(&mut self) {}
}

pub fn may_be_overflow(status: ExitStatus) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW as i32)
}
