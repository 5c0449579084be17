//! Holds a program and all that it starts together on Unix, so that none outlives the run.

use super::protocol::{Crash, StackCap};
use super::stack;
use anyhow::Result;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, setpgid};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
#[cfg(not(target_os = "linux"))]
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The supervisor calls this first. The program inherits the limits that it sets on itself here.
pub fn prepare(stack_bytes: u64) -> Result<Option<StackCap>> {
    // Out of the judge's process group, we survive Ctrl-C and can clean up.
    setpgid(Pid::this(), Pid::this())?;
    // Orphans become our children. An emulator may refuse that; the group then has to do.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    // No core dumps. Where Linux pipes them to a program, it ignores a limit of 0 but obeys 1.
    if let Ok((_, most)) = getrlimit(Resource::RLIMIT_CORE) {
        let core_bytes = most.min(1);
        let _ = setrlimit(Resource::RLIMIT_CORE, core_bytes, core_bytes);
    }
    let asked = stack_bytes.min(largest_stack());
    let granted = stack::raise_limit(asked).unwrap_or(asked);
    Ok((granted < stack_bytes).then_some(StackCap::Bytes(granted)))
}

/// Half of the machine's memory, in whole MB. glibc gives each new thread a stack as large as the
/// limit, and Linux refuses one that is larger than its memory.
#[cfg(target_os = "linux")]
fn largest_stack() -> u64 {
    const MB: u64 = 1 << 20;
    nix::sys::sysinfo::sysinfo().map_or(u64::MAX, |machine| machine.ram_total() / 2 / MB * MB)
}

#[cfg(not(target_os = "linux"))]
fn largest_stack() -> u64 {
    u64::MAX
}

/// The supervisor limits itself at once, and the program inherits that. A lower limit of the user's
/// stays.
pub fn limit_files(program: &mut Command, bytes: u64) {
    // Otherwise .NET 7 to 9 size a file in memory to 2 TB as they start (dotnet/runtime#117819).
    program.env("DOTNET_EnableWriteXorExecute", "0");
    if let Ok((before, most)) = getrlimit(Resource::RLIMIT_FSIZE) {
        let _ = setrlimit(Resource::RLIMIT_FSIZE, before.min(bytes), most);
    }
}

/// Fills `system` with all processes, and returns those below the supervisor.
#[cfg(not(target_os = "linux"))]
pub fn members(system: &mut System, wanted: ProcessRefreshKind) -> Vec<sysinfo::Pid> {
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let all = system.processes();
    let parent = |id: &sysinfo::Pid| all.get(id)?.parent();
    // The list is not read in one instant, so even a cycle is possible.
    let ancestors = |id| std::iter::successors(parent(id), parent).take(all.len());
    let ours = all.keys().filter(|id| ancestors(id).any(|it| it.as_u32() == std::process::id()));
    ours.copied().collect()
}

/// Kills the program, which leads a process group, and all that it started.
pub fn kill(program: u32) {
    let program = Pid::from_raw(program as i32);
    let _ = killpg(program, Signal::SIGKILL);
    // Only Linux can find those that left the group. Each becomes our child when its parent ends.
    #[cfg(target_os = "linux")]
    {
        let orphan = || Some(Pid::from_raw(super::monitor::descendants().first()?.pid));
        for id in std::iter::once(program).chain(std::iter::from_fn(orphan)) {
            if nix::sys::signal::kill(id, Signal::SIGKILL) == Err(nix::Error::EPERM) {
                break;
            }
            let _ = nix::sys::wait::waitpid(id, None);
        }
    }
}

pub fn crash_of(status: ExitStatus) -> Crash {
    match status.signal().map(Signal::try_from) {
        Some(Ok(Signal::SIGSEGV | Signal::SIGBUS)) => Crash::MaybeStackOverflow,
        Some(Ok(Signal::SIGXFSZ)) => Crash::FileTooLarge,
        Some(_) => Crash::Signal,
        None => Crash::Status,
    }
}
