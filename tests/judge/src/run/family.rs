//! A program and all that it starts, as the supervisor sees them.

#[cfg(target_os = "linux")]
use super::linux;
use super::meter::{Activity, Look};
use super::protocol::{End, Job};
#[cfg(unix)]
use super::unix::{Enclosure, may_be_overflow};
#[cfg(windows)]
use super::windows::{Enclosure, may_be_overflow};
use anyhow::Result;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, System};

/// Less CPU time than this between two looks is what a sleeping program uses to wake up.
const LEAST_PROGRESS: Duration = Duration::from_millis(2);

pub struct Family {
    enclosure: Enclosure,
    system: System,
    judge: Pid,
    /// Members that have ended stay in here.
    cpu_milliseconds: HashMap<Pid, u64>,
}

impl Family {
    pub fn new(job: &Job) -> Result<Self> {
        Ok(Self {
            enclosure: Enclosure::new(job.limits.bytes)?,
            system: System::new(),
            judge: Pid::from_u32(job.judge_id),
            cpu_milliseconds: HashMap::new(),
        })
    }

    pub fn spawn(&mut self, words: &[OsString]) -> io::Result<Child> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        self.enclosure.spawn(Command::new(program).args(arguments))
    }

    pub fn stack_cap(&self) -> Option<u64> {
        self.enclosure.stack_cap
    }

    /// Kills every member.
    pub fn end(&mut self) {
        self.enclosure.end();
    }

    pub fn end_of(status: ExitStatus) -> End {
        if status.success() {
            return End::Success;
        }
        End::Crash { status: status.to_string(), may_be_overflow: may_be_overflow(status) }
    }

    pub fn look(&mut self) -> Look {
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().without_tasks();
        let ids = self.enclosure.members(&mut self.system, wanted);
        let members: Vec<_> = ids.iter().filter_map(|&id| self.system.process(id)).collect();

        let cpu_before = self.cpu();
        for member in &members {
            let known = self.cpu_milliseconds.entry(member.pid()).or_default();
            *known = member.accumulated_cpu_time().max(*known);
        }
        let cpu = self.cpu();
        let judge_status = self.system.process(self.judge).map(Process::status);
        let activity = if judge_status == Some(ProcessStatus::Stop) {
            Activity::JudgeSuspended
        } else if self.is_working(&ids, cpu >= cpu_before + LEAST_PROGRESS) {
            Activity::Working
        } else {
            Activity::Waiting
        };
        let largest_process_bytes = members.iter().map(|member| member.memory()).max().unwrap_or(0);
        Look { activity, cpu, largest_process_bytes, total_bytes: total_bytes(&members) }
    }

    fn cpu(&self) -> Duration {
        Duration::from_millis(self.cpu_milliseconds.values().sum())
    }

    /// While the judge has work to do, the program may be waiting for just that.
    #[cfg(target_os = "linux")]
    fn is_working(&self, members: &[Pid], _has_used_cpu: bool) -> bool {
        members.iter().chain([&self.judge]).any(|&id| linux::wants_a_cpu(id))
    }

    /// Other systems do not tell who is in the queue, but a program that is makes some progress.
    #[cfg(not(target_os = "linux"))]
    fn is_working(&self, _members: &[Pid], has_used_cpu: bool) -> bool {
        has_used_cpu
    }
}

/// A page that a fork has left shared must count once.
fn total_bytes(members: &[&Process]) -> u64 {
    match members {
        #[cfg(target_os = "linux")]
        [_, _, ..] => members.iter().filter_map(|member| linux::own_share(member.pid())).sum(),
        // Windows has no fork.
        _ if cfg!(windows) => members.iter().map(|member| member.memory()).sum(),
        // One process, or a system that does not tell what is shared: the largest stands for all.
        _ => 0,
    }
}
