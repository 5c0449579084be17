//! Holds a program and its children together on Unix: they are the supervisor's descendants.

use anyhow::Result;
use nix::errno::Errno::ENOEXEC;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{self, setpgid};
use std::io;
use std::iter::successors;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Enclosure {
    pub stack_cap: Option<u64>,
    group: Option<unistd::Pid>,
}

impl Enclosure {
    /// The program inherits the limits that the supervisor sets on itself here.
    pub fn new(stack_bytes: u64) -> Result<Self> {
        // Out of the judge's process group, we survive Ctrl-C and can clean up.
        setpgid(unistd::Pid::this(), unistd::Pid::this())?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?; // Orphans become our children.
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(most), most)?;
        Ok(Self { stack_cap: (most < stack_bytes).then_some(most), group: None })
    }

    pub fn spawn(&mut self, command: &mut Command) -> io::Result<Child> {
        let child = match command.process_group(0).spawn() {
            // A shell script needs no #! line to start from a terminal, and `env` starts it alike.
            Err(error) if error.raw_os_error() == Some(ENOEXEC as i32) && is_script(command) => {
                let mut env = Command::new("/usr/bin/env");
                env.arg(command.get_program()).args(command.get_args()).process_group(0).spawn()?
            }
            started => started?,
        };
        self.group = Some(unistd::Pid::from_raw(child.id() as i32));
        Ok(child)
    }

    pub fn members(&self, system: &mut System, wanted: ProcessRefreshKind) -> Vec<Pid> {
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = system.processes();
        let supervisor = Pid::from_u32(std::process::id());
        let parent = |id: &Pid| all.get(id)?.parent();
        let is_ours = |id: &Pid| {
            // The list is not read in one instant, so even a cycle is possible.
            successors(parent(id), parent).take(all.len()).any(|above| above == supervisor)
        };
        all.keys().copied().filter(is_ours).collect()
    }

    pub fn end(&mut self) {
        if let Some(group) = self.group {
            let _ = killpg(group, Signal::SIGKILL);
        }
        // Some may have left the group. This ends when we have no children.
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                let mut system = System::new();
                let ids = self.members(&mut system, ProcessRefreshKind::nothing().without_tasks());
                for member in ids.into_iter().filter_map(|id| system.process(id)) {
                    member.kill();
                }
            }
        }
    }
}

/// Source code in another language gets advice instead.
fn is_script(command: &Command) -> bool {
    Path::new(command.get_program()).extension().is_none_or(|extension| extension == "sh")
}

pub fn may_be_overflow(status: ExitStatus) -> bool {
    let signal = status.signal().and_then(|number| Signal::try_from(number).ok());
    matches!(signal, Some(Signal::SIGSEGV | Signal::SIGBUS))
}
