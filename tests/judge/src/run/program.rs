//! Starts a program under a supervisor, without a shell.

use super::protocol::{Job, Limits, Run, SUPERVISE};
use super::{background, monitor::current_thread};
use crate::show::shell;
use anyhow::{Context, Result, anyhow};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::Receiver;
use tempfile::TempDir;

/// What ends a token of a program's output, as in testlib's checkers.
pub const BLANKS: [char; 4] = [' ', '\t', '\r', '\n'];
/// For a build with the address sanitizer. A leak is no fault in a contest, and the 256 MB of freed
/// memory that it holds back by default would break the memory limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:";

pub fn tokens(output: &str) -> impl Iterator<Item = &str> {
    output.split(BLANKS).filter(|token| !token.is_empty())
}

#[derive(Clone)]
pub struct Program {
    /// The executable, and its arguments.
    pub command: Vec<OsString>,
    pub limits: Limits,
    pub surroundings: Surroundings,
}

#[derive(Clone)]
pub enum Surroundings {
    /// The user's folder and environment, but for this variable and the sanitizer's options.
    OfTheUser(Variable),
    /// For each run a new, empty folder below `parent`, and only these variables.
    Bare { parent: PathBuf, variables: Vec<(OsString, OsString)> },
}

/// An environment variable, with its value or with none.
#[derive(Clone, Copy)]
pub struct Variable {
    pub name: &'static str,
    pub value: Option<&'static str>,
}

impl Surroundings {
    /// Returns the folder, if one was made.
    fn apply_to(&self, command: &mut Command) -> Result<Option<TempDir>> {
        match self {
            Self::OfTheUser(Variable { name, value }) => {
                match value {
                    Some(value) => command.env(name, value),
                    None => command.env_remove(name),
                };
                let mut options = OsString::from(SANITIZER_OPTIONS);
                options.extend(std::env::var_os("ASAN_OPTIONS")); // The later ones win.
                command.env("ASAN_OPTIONS", options);
                Ok(None)
            }
            Self::Bare { parent, variables } => {
                let folder = tempfile::tempdir_in(parent)
                    .with_context(|| format!("cannot write into {}", shell::path(parent)))?;
                command.current_dir(&folder).env_clear().envs(variables.clone());
                Ok(Some(folder))
            }
        }
    }
}

pub struct Running {
    pub stdin: ChildStdin,
    /// Reading this cannot hang: the supervisor ends the program at the time limit.
    pub stdout: ChildStdout,
    supervisor: Child,
    message: Receiver<io::Result<String>>,
    _folder: Option<TempDir>,
}

impl Program {
    /// With `file_bytes`, the program starts once that much is written, and gets it as a file.
    pub fn start(&self, file_bytes: Option<u64>) -> Result<Running> {
        let job = Job { limits: self.limits, judge_thread: current_thread(), file_bytes };
        let judge = std::env::current_exe().context("cannot find the judge's own executable")?;
        let mut command = Command::new(&judge);
        let folder = self.surroundings.apply_to(&mut command)?; // The program inherits them.
        let mut supervisor = command
            .args([SUPERVISE, &serde_json::to_string(&job)?])
            .args(&self.command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}", shell::path(&judge)))?;
        let stdin = supervisor.stdin.take().context("no stdin")?;
        let stdout = supervisor.stdout.take().context("no stdout")?;
        let stderr = supervisor.stderr.take().context("no stderr")?;
        let message = background::start(|| io::read_to_string(stderr))?;
        Ok(Running { stdin, stdout, supervisor, message, _folder: folder })
    }

    /// Its stdin and its stdout are files.
    pub fn run_on(&self, input: &str) -> Result<Run> {
        let mut running = self.start(Some(input.len() as u64))?;
        // If the supervisor cannot take the input, its message says why.
        let _ = running.stdin.write_all(input.as_bytes());
        let mut output = Vec::new();
        running.stdout.read_to_end(&mut output)?;
        Ok(Run { stdout: String::from_utf8_lossy(&output).into(), ..running.finish()? })
    }
}

impl Running {
    /// Stops the program, unless it has ended already, as it has when its stdout has ended.
    pub fn finish(mut self) -> Result<Run> {
        drop(self.stdin);
        let status = self.supervisor.wait()?;
        let message = self.message.recv()??;
        let run: Result<Run, String> = serde_json::from_str(&message)
            .map_err(|_| anyhow!("the program's supervisor ended with {status}"))?;
        run.map_err(|reason| anyhow!(reason))
    }
}
