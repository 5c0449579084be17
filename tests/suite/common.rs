//! Ways to run a binary, and to write down an input.

use assert_cmd::Command;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

pub const PROBLEMS: [&str; 3] = ["agc014d", "cf1110g", "abc398e"];

/// Turns a hang into a failure. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn binary(problem: &str) -> PathBuf {
    PathBuf::from(match problem {
        "agc014d" => env!("CARGO_BIN_EXE_agc014d"),
        "cf1110g" => env!("CARGO_BIN_EXE_cf1110g"),
        "abc398e" => env!("CARGO_BIN_EXE_abc398e"),
        _ => panic!("there is no binary for {problem}"),
    })
}

/// Tests are not told where the examples are, so ask cargo. `cargo test` has built them already.
fn example(name: &str) -> PathBuf {
    let build = escargot::CargoBuild::new().example(name).args(["--profile", "test"]);
    build.run().unwrap().path().into()
}

pub static JUDGE: LazyLock<PathBuf> = LazyLock::new(|| example("judge"));
pub static WRONG: LazyLock<PathBuf> = LazyLock::new(|| example("wrong"));

/// `cargo judge`, with arguments that are separated by spaces.
pub fn judge(arguments: &str) -> Command {
    let mut command = Command::new(&*JUDGE);
    command.args(arguments.split_whitespace());
    command.env_remove("RUST_BACKTRACE"); // It slows down the programs that are meant to crash.
    command
}

/// `"2/1 2"` stands for two lines.
pub fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn success(stdout: &str) -> Self {
        Self { status: Some(0), stdout: lines(stdout), stderr: String::new() }
    }

    pub fn of(command: &mut Command, input: impl Into<Vec<u8>>) -> Self {
        command.write_stdin(input).timeout(PATIENCE).output().unwrap().into()
    }
}

impl From<process::Output> for Outcome {
    fn from(output: process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        Self { status: output.status.code(), stdout, stderr }
    }
}

pub fn solve(problem: &str, input: impl Into<Vec<u8>>) -> Outcome {
    Outcome::of(&mut Command::new(binary(problem)), input)
}

/// A running program whose input stays open.
pub struct Live {
    child: Child,
    output: Receiver<String>,
}

impl Live {
    pub fn start(problem: &str) -> Self {
        Self::spawn(process::Command::new(binary(problem)).stdin(Stdio::piped()))
    }

    pub fn spawn(command: &mut process::Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = channel();
        std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, output }
    }

    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_ref().unwrap().write_all(lines(text).as_bytes()).unwrap();
    }

    pub fn hear(&mut self) -> String {
        self.output.recv_timeout(PATIENCE).expect("a line of output")
    }

    /// The exit status, which must come without more output and with the input still open.
    pub fn status(mut self) -> Option<i32> {
        assert_eq!(self.output.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        self.child.wait().unwrap().code()
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
