//! The small process between the judge and a program. It enforces the limits, measures the
//! program, and kills whatever the program leaves behind, even if the judge itself is killed.
//!
//! The judge cannot do this in person: a child's peak memory starts at its parent's.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

/// The first argument that makes the judge's executable act as a supervisor.
pub const FLAG: &str = "--supervise";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// A file that the judge keeps locked for as long as it wants the program to run.
    pub leash: PathBuf,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// The longer of CPU time and wall-clock time.
    pub time: Duration,
    pub bytes: u64,
}

impl Usage {
    pub fn or_worse(self, other: Self) -> Self {
        let (cpu, time) = (self.cpu.max(other.cpu), self.time.max(other.time));
        Self { cpu, time, bytes: self.bytes.max(other.bytes) }
    }

    pub fn megabytes(self) -> f64 {
        self.bytes as f64 / f64::from(1 << 20)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub usage: Usage,
    /// The exit status, unless it was 0.
    pub crash: Option<String>,
    pub end_of_stderr: String,
}

/// The program inherits stdin and stdout; the report goes to stderr.
pub fn main(job: &str) -> Result<()> {
    let report = supervise(serde_json::from_str(job)?).map_err(|error| format!("{error:#}"));
    Ok(serde_json::to_writer(std::io::stderr(), &report)?)
}

fn supervise(job: Job) -> Result<Report> {
    let leash = File::open(&job.leash)?;
    fs::remove_file(&job.leash)?; // Now, so that no way of ending leaves it behind.
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).stderr(Stdio::piped());
    #[cfg(unix)]
    unix::prepare(&mut command, job.limits.bytes)?;

    let start = Instant::now();
    let mut child =
        command.spawn().with_context(|| format!("cannot start {:?}", job.command[0]))?;
    let stderr = child.stderr.take().context("no stderr")?;
    let stderr = thread::spawn(|| end_of(stderr));
    let (running, ended) = channel();
    let watchdog = thread::spawn(move || watch(&ended, &leash, start, job.limits));
    let exit = child.wait4()?;
    let wall = start.elapsed();
    drop(running);
    let polled_bytes = watchdog.join().unwrap_or_default();
    #[cfg(unix)]
    unix::kill_left_overs(child.id());

    let cpu = exit.rusage.utime + exit.rusage.stime;
    Ok(Report {
        usage: Usage { cpu, time: cpu.max(wall), bytes: exit.rusage.maxrss.max(polled_bytes) },
        crash: (!exit.status.success()).then(|| exit.status.to_string()),
        end_of_stderr: stderr.join().unwrap_or_default(),
    })
}

/// Kills the program once it is over a limit or unwanted. Returns the most memory that it saw.
fn watch(ended: &Receiver<()>, leash: &File, start: Instant, limits: Limits) -> u64 {
    let (mut system, mut peak, mut ticks) = (System::new(), 0, 0);
    while ended.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
        ticks += 1;
        // Listing processes is slow enough to disturb the timing of a short run.
        if ticks % 5 == 0 {
            peak = peak.max(descendants(&mut system).iter().map(|process| process.memory()).sum());
        }
        if peak > limits.bytes || start.elapsed() > limits.time || leash.try_lock().is_ok() {
            kill_descendants(&mut system);
        }
    }
    peak
}

fn descendants(system: &mut System) -> Vec<&Process> {
    let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let (all, us) = (system.processes(), Pid::from_u32(std::process::id()));
    let is_ours = |process: &&Process| {
        let ancestors = std::iter::successors(process.parent(), |pid| all.get(pid)?.parent());
        ancestors.take(all.len()).any(|pid| pid == us)
    };
    all.values().filter(is_ours).collect()
}

fn kill_descendants(system: &mut System) {
    for process in descendants(system) {
        process.kill();
    }
}

/// Drains a stream of any length, and keeps its last kilobyte.
fn end_of(mut stream: impl Read) -> String {
    let (mut end, mut block) = (VecDeque::new(), [0; 8192]);
    while let Ok(size @ 1..) = stream.read(&mut block) {
        end.extend(&block[..size]);
        end.drain(..end.len().saturating_sub(1024));
    }
    String::from_utf8_lossy(end.make_contiguous()).into()
}

#[cfg(unix)]
mod unix {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    use nix::sys::signal::{Signal, killpg};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::{Pid, setpgid};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    pub fn prepare(command: &mut Command, stack_bytes: u64) -> nix::Result<()> {
        // Out of the judge's process group, we survive Ctrl-C and can clean up.
        setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?; // Orphans become our children.
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        let set_limits = move || {
            setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(most), most)?;
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        };
        // SAFETY: the closure makes only system calls, which is allowed between fork and exec.
        unsafe { command.process_group(0).pre_exec(set_limits) };
        Ok(())
    }

    pub fn kill_left_overs(group: u32) {
        let _ = killpg(Pid::from_raw(group as i32), Signal::SIGKILL);
        // Some may have left the group. This ends when we have no children.
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                super::kill_descendants(&mut sysinfo::System::new());
            }
        }
    }
}
