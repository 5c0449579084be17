//! The small process between the judge and a program. It enforces the limits, measures the
//! program, and kills whatever the program leaves behind, even if the judge itself is killed.
//!
//! The judge cannot do this in person: a child's peak memory starts at its parent's.

use super::cannot_start;
use super::family::Family;
use super::meter::Meter;
use super::protocol::{End, Job, Report, Usage};
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Child;
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};
use wait4::Wait4;

const TICK: Duration = Duration::from_millis(10);
/// Listing processes is slow enough to disturb the timing of a short run.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The program inherits stdin, stdout and stderr.
pub fn main(job: &OsStr, command: &[OsString]) -> Result<()> {
    let job: Job = serde_json::from_slice(job.as_encoded_bytes())?;
    let leash = open_and_remove(&job.leash)?;
    let mut report_file = open_and_remove(&job.report)?;
    let report = supervise(&job, &leash, command).map_err(|error| format!("{error:#}"));
    Ok(report_file.write_all(&serde_json::to_vec(&report)?)?)
}

/// Removed at once, so that no way of ending leaves the file behind.
fn open_and_remove(path: &OsStr) -> io::Result<File> {
    let file = File::options().read(true).write(true).open(path)?;
    fs::remove_file(path)?;
    Ok(file)
}

fn supervise(job: &Job, leash: &File, command: &[OsString]) -> Result<Report> {
    let mut family = Family::new(job).context("cannot set the program's limits")?;
    let start = Instant::now();
    let child = family.spawn(command).map_err(|error| cannot_start::advice(command, &error))?;
    let watched = watch(child, start, job, leash, &mut family);
    family.end();
    let (usage, end) = watched?;
    Ok(Report { usage, end, stack_cap: family.stack_cap() })
}

/// Returns when the program ends, passes a limit or is no longer wanted.
fn watch(
    mut child: Child,
    start: Instant,
    job: &Job,
    leash: &File,
    family: &mut Family,
) -> Result<(Usage, End)> {
    let (sender, exits) = channel();
    thread::spawn(move || sender.send((child.wait4(), start.elapsed())));
    let mut meter = Meter::default();
    loop {
        if let Ok((exit, wall)) = exits.recv_timeout(TICK) {
            let exit = exit.context("cannot wait for the program")?;
            let cpu = exit.rusage.utime + exit.rusage.stime;
            return Ok((meter.at_exit(wall, cpu, exit.rusage.maxrss), Family::end_of(exit.status)));
        }
        let wall = start.elapsed();
        if wall >= meter.usage().wall + BETWEEN_LOOKS {
            meter.record(wall, family.look());
        }
        let usage = meter.usage();
        let is_over_a_limit = usage.time > job.limits.time || usage.bytes > job.limits.bytes;
        let is_given_up = job.give_up_after.is_some_and(|most| wall > most);
        if is_over_a_limit || is_given_up || leash.try_lock().is_ok() {
            return Ok((usage, End::Stopped));
        }
    }
}
