//! Holds a program and all that it starts together on Unix, so that none outlives the run.

use super::protocol::Crash;
use anyhow::Result;
use nix::errno::Errno::ENOEXEC;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, setpgid};
use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

pub struct ProcessGroup {
    /// The stack's size in bytes, if the system keeps it below what was asked for.
    pub stack_cap: Option<u64>,
    id: Option<Pid>,
}

impl ProcessGroup {
    /// The program inherits the limits that the supervisor sets on itself here.
    pub fn new(stack_bytes: u64) -> Result<Self> {
        // Out of the judge's process group, we survive Ctrl-C and can clean up.
        setpgid(Pid::this(), Pid::this())?;
        // Orphans become our children. An emulator may refuse that; the group then has to do.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        // No core dumps. Where Linux pipes them to a program, it ignores a limit of 0 but obeys 1.
        let core_bytes = getrlimit(Resource::RLIMIT_CORE)?.1.min(1);
        setrlimit(Resource::RLIMIT_CORE, core_bytes, core_bytes)?;
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(most), most)?;
        Ok(Self { stack_cap: (most < stack_bytes).then_some(most), id: None })
    }

    /// `prepare` turns words into a command with its streams.
    pub fn spawn(
        &mut self,
        prepare: impl Fn(&[OsString]) -> io::Result<Command>,
        words: &[OsString],
    ) -> io::Result<Child> {
        let child = match prepare(words)?.process_group(0).spawn() {
            // A shell script needs no #! line to start from a terminal, and `env` starts it alike.
            Err(error) if error.raw_os_error() == Some(ENOEXEC as i32) && is_script(&words[0]) => {
                prepare(&[&["/usr/bin/env".into()], words].concat())?.process_group(0).spawn()?
            }
            started => started?,
        };
        self.id = Some(Pid::from_raw(child.id() as i32));
        Ok(child)
    }

    /// Fills `system` with all processes, and returns those below the supervisor.
    #[cfg(not(target_os = "linux"))]
    pub fn members(
        &self,
        system: &mut sysinfo::System,
        wanted: sysinfo::ProcessRefreshKind,
    ) -> Vec<sysinfo::Pid> {
        system.refresh_processes_specifics(sysinfo::ProcessesToUpdate::All, true, wanted);
        let all = system.processes();
        let parent = |id: &sysinfo::Pid| all.get(id)?.parent();
        // The list is not read in one instant, so even a cycle is possible.
        let ancestors = |id| std::iter::successors(parent(id), parent).take(all.len());
        let ours =
            all.keys().filter(|id| ancestors(id).any(|it| it.as_u32() == std::process::id()));
        ours.copied().collect()
    }

    pub fn kill(&self) {
        if let Some(id) = self.id {
            let _ = killpg(id, Signal::SIGKILL);
        }
        // Some may have left the group, and only Linux can find those.
        #[cfg(target_os = "linux")]
        while let Some(left) = super::monitor::descendants().first()
            && nix::sys::signal::kill(Pid::from_raw(left.pid), Signal::SIGKILL).is_ok()
        {
            let _ = nix::sys::wait::waitpid(Pid::from_raw(left.pid), None);
        }
    }
}

/// Source code in another language gets advice instead.
fn is_script(program: &OsString) -> bool {
    Path::new(program).extension().is_none_or(|extension| extension == "sh")
}

pub fn crash_of(status: ExitStatus) -> Crash {
    match status.signal().map(Signal::try_from) {
        Some(Ok(Signal::SIGSEGV | Signal::SIGBUS)) => Crash::MaybeStackOverflow,
        Some(_) => Crash::Signal,
        None => Crash::Status,
    }
}
