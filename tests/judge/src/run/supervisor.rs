//! The small process between the judge and a program. It enforces the limits, measures the
//! program, and kills whatever the program leaves behind, even if the judge itself is killed.
//!
//! The judge cannot do this itself: a child's peak memory starts at its parent's, which is large.

use super::capture::{Capture, LARGEST_FILE};
use super::feed::Feed;
use super::meter::{Meter, Snapshot};
use super::monitor::{BETWEEN_SNAPSHOTS, Monitor};
use super::protocol::{Exit, Job, Run, Usage};
use super::{background, cannot_start, group, stderr};
use crate::show::shell;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use wait4::Wait4;

/// So that every run ends, no machine is taken to slow a program down by more than this factor and
/// this delay.
const MOST_SLOWDOWN: u32 = 60;
const MOST_DELAY: Duration = Duration::from_secs(10);

pub fn main(job: &OsStr, words: &[OsString]) -> Result<()> {
    let job: Job = serde_json::from_slice(job.as_encoded_bytes())?;
    let run = supervise(&job, words).map_err(|error| format!("{error:#}"));
    Ok(io::stderr().write_all(&serde_json::to_vec(&run)?)?)
}

fn supervise(job: &Job, words: &[OsString]) -> Result<Run> {
    let stack_cap = group::prepare(job.limits.bytes).context("cannot set the limits")?;
    let feed = Arc::new(match job.file_bytes {
        Some(bytes) => Feed::file(bytes).with_context(no_temporary_files)?,
        None => Feed::pipe().context("cannot make a pipe")?,
    });
    let capture = job.file_bytes.map(|_| Capture::new());
    let capture = capture.transpose().with_context(no_temporary_files)?;
    let start = Instant::now();
    let child = spawn(words, &feed, capture.as_ref());
    let mut child = child.map_err(|why| cannot_start::advice(words, &why))?;
    let family = Family { program: child.id() };

    let stream = child.stderr.take().context("no stderr")?;
    let stderr = background::start(|| stderr::start_and_end(stream))?;
    let (usage, mut exit) = watch(child, start, job, Arc::clone(&feed), capture.as_ref())?;
    drop(family);
    if let Some(capture) = capture {
        // It may have got there since the last snapshot.
        if capture.is_flooded() {
            exit = Exit::Flooded;
        }
        capture.hand_over().with_context(no_temporary_files)?;
    }
    // A child that escaped could hold the stream open for ever.
    let stderr = stderr.recv_timeout(MOST_DELAY).unwrap_or_default();
    Ok(Run {
        usage,
        exit,
        stack_cap,
        is_input_unread: feed.is_unread(),
        stderr,
        stdout: String::new(),
    })
}

fn no_temporary_files() -> String {
    format!("cannot use the folder for temporary files, {}", shell::path(&std::env::temp_dir()))
}

/// A program and all that it starts. Dropping it kills them, so that an error leaves none behind.
struct Family {
    program: u32,
}

impl Drop for Family {
    fn drop(&mut self) {
        group::kill(self.program);
    }
}

fn spawn(words: &[OsString], feed: &Feed, capture: Option<&Capture>) -> io::Result<Child> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(feed.stdin()?).stderr(Stdio::piped());
    if let Some(capture) = capture {
        command.stdout(capture.stdout()?);
        // No sooner, or it would hold for the input's file too.
        group::limit_files(&mut command, LARGEST_FILE);
    }
    // Many containers and editors set this. It would hide a missing flush, which a judge punishes.
    command.env_remove("PYTHONUNBUFFERED");
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()
}

/// Returns when the program ends, passes a limit or is no longer wanted.
fn watch(
    mut child: Child,
    start: Instant,
    job: &Job,
    feed: Arc<Feed>,
    capture: Option<&Capture>,
) -> Result<(Usage, Exit)> {
    let relay = background::start(move || feed.relay())?;
    let exits = background::start(move || (child.wait4(), start.elapsed()))?;
    let mut monitor = Monitor::new(job.judge_thread);
    let mut meter = Meter::default();
    loop {
        if let Ok((ended, wall)) = exits.recv_timeout(BETWEEN_SNAPSHOTS) {
            let wait4::ResUse { status, rusage } = ended.context("cannot wait for the program")?;
            let cpu = rusage.utime + rusage.stime;
            let last = Snapshot { cpu, largest_process_bytes: rusage.maxrss, ..Default::default() };
            meter.record(wall, last);
            let crash = Exit::Crashed(group::crash_of(status), status.to_string());
            return Ok((meter.usage, if status.success() { Exit::Success } else { crash }));
        }
        let snapshot = monitor.snapshot();
        meter.record(start.elapsed(), snapshot);
        let usage = meter.usage;
        if capture.is_some_and(Capture::is_flooded) {
            return Ok((usage, Exit::Flooded));
        }
        let is_unwanted = relay.try_recv().is_ok();
        if usage.exceeds(job.limits) || is_unwanted {
            return Ok((usage, Exit::Stopped));
        }
        if meter.watched > job.limits.time * MOST_SLOWDOWN + MOST_DELAY {
            return Ok((usage, Exit::Starved));
        }
    }
}
