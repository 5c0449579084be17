//! Starts a program under a supervisor, without a shell.

use super::protocol::{Job, Limits, Report, SUPERVISE};
use super::stderr;
use crate::show::shell;
use anyhow::{Context, Result, anyhow};
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Instant;
use tempfile::NamedTempFile;

pub const MOST_OUTPUT: usize = 16 << 20;

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// A run that lasts beyond this is stopped, and says nothing about the program.
    pub deadline: Option<Instant>,
}

pub struct Running {
    pub stdin: Option<ChildStdin>,
    /// Reading this cannot hang: the supervisor ends the program at the time limit.
    pub stdout: ChildStdout,
    stderr: JoinHandle<String>,
    supervisor: Child,
    /// Closing it releases its lock, which tells the supervisor to stop the program.
    leash: Option<NamedTempFile>,
    report: NamedTempFile,
}

pub struct Finished {
    pub report: Report,
    /// Its start and its end.
    pub stderr: String,
}

impl Program {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
        Self { command, limits, deadline: None }
    }

    pub fn start(&self, stdin: Stdio) -> Result<Running> {
        let leash = temporary(NamedTempFile::new())?;
        let report = temporary(NamedTempFile::new())?;
        temporary(leash.as_file().lock())?;
        let job = Job {
            limits: self.limits,
            give_up_after: self.deadline.map(|end| end.saturating_duration_since(Instant::now())),
            judge_id: std::process::id(),
            leash: leash.path().into(),
            report: report.path().into(),
        };
        let judge = std::env::current_exe().context("cannot find the judge's own executable")?;
        let mut supervisor = Command::new(&judge)
            .args([SUPERVISE, &serde_json::to_string(&job)?])
            .args(&self.command)
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", shell::path(&judge)))?;
        let leash = Some(leash);
        let stdout = supervisor.stdout.take().context("no stdout")?;
        let stderr = supervisor.stderr.take().context("no stderr")?;
        let stderr = thread::spawn(|| stderr::start_and_end(stderr));
        Ok(Running { stdin: supervisor.stdin.take(), stdout, stderr, supervisor, leash, report })
    }

    /// Gives the input as a file, so that a program that never reads blocks nothing. Returns at
    /// most `MOST_OUTPUT` bytes of output.
    pub fn run_on(&self, input: &str) -> Result<(Finished, Vec<u8>)> {
        let mut file = temporary(tempfile::tempfile())?;
        temporary(file.write_all(input.as_bytes()).and_then(|()| file.rewind()))?;
        let mut running = self.start(file.into())?;
        let mut output = Vec::new();
        (&mut running.stdout).take(MOST_OUTPUT as u64).read_to_end(&mut output)?;
        if output.len() == MOST_OUTPUT {
            running.stop();
        }
        Ok((running.finish()?, output))
    }
}

impl Running {
    pub fn stop(&mut self) {
        self.leash = None;
    }

    /// Waits for the end, with the program's stdin still open, as a judge does.
    pub fn finish(mut self) -> Result<Finished> {
        self.supervisor.wait()?;
        let report: Result<Report, String> =
            serde_json::from_reader(BufReader::new(self.report))
                .map_err(|_| anyhow!("the program's supervisor was killed"))?;
        let report = report.map_err(|message| anyhow!(message))?;
        Ok(Finished { report, stderr: self.stderr.join().unwrap_or_default() })
    }
}

/// Names the folder, which the user has probably never thought about.
fn temporary<T>(result: io::Result<T>) -> Result<T> {
    result.map_err(|error| {
        let folder = shell::path(&std::env::temp_dir());
        anyhow!("cannot use the folder for temporary files, {folder}: {error}")
    })
}
