//! Starts a program under a supervisor, without a shell.

use crate::supervisor::{self, Job, Limits, Report};
use anyhow::{Context, Result, anyhow};
use escargot::CargoBuild;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use tempfile::NamedTempFile;

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn our_solution(problem: &str) -> Result<Vec<OsString>> {
    build(CargoBuild::new().bin(problem).release(), problem)
}

/// In the judge's own profile, for which the dev-dependencies are already built.
pub fn floor() -> Result<Vec<OsString>> {
    build(CargoBuild::new().example("floor").args(["--profile", "test"]), "floor")
}

/// Builds one of this package's programs, and returns the command that runs it.
fn build(cargo: CargoBuild, name: &str) -> Result<Vec<OsString>> {
    let built = cargo.manifest_path(project_root().join("Cargo.toml")).run();
    let built = built.map_err(|_| anyhow!("{name} does not build; `cargo test` shows why"))?;
    Ok(vec![built.path().into()])
}

pub struct Running {
    pub stdin: Option<ChildStdin>,
    pub stdout: ChildStdout,
    supervisor: Child,
    leash: NamedTempFile,
}

impl Running {
    /// Reading `stdout` cannot hang: the supervisor ends the program at the time limit.
    pub fn start(command: &[OsString], limits: Limits, stdin: Stdio) -> Result<Self> {
        let leash = NamedTempFile::new()?;
        leash.as_file().lock()?;
        let job = Job { command: command.to_vec(), limits, leash: leash.path().into() };
        let mut supervisor = Command::new(std::env::current_exe()?)
            .args([supervisor::FLAG, &serde_json::to_string(&job)?])
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let stdout = supervisor.stdout.take().context("no stdout")?;
        Ok(Self { stdin: supervisor.stdin.take(), stdout, supervisor, leash })
    }

    pub fn stop(&self) -> Result<()> {
        Ok(self.leash.as_file().unlock()?)
    }

    /// Waits for the end, with the program's stdin still open, as a judge does.
    pub fn report(self) -> Result<Report> {
        let report = self.supervisor.wait_with_output()?.stderr;
        let report: Result<Report, String> =
            serde_json::from_slice(&report).context("the program's supervisor was killed")?;
        report.map_err(|message| anyhow!(message))
    }
}
