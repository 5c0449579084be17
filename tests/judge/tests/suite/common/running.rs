//! Ways to run a program: to its end, or line by line.

use super::text::lines;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Turns a hang into a failure. It is no measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(150);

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

    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let mut command = assert_cmd::Command::from(command);
        command.write_stdin(input).timeout(PATIENCE).output().unwrap().into()
    }

    /// It compiles, so it gets all the time that it takes.
    pub fn of_a_build(mut command: Command) -> Self {
        command.output().unwrap().into()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }
}

/// Lets a command be built in one expression.
pub trait With {
    fn with(self, change: impl FnOnce(&mut Command) -> &mut Command) -> Command;
}

impl With for Command {
    fn with(mut self, change: impl FnOnce(&mut Command) -> &mut Command) -> Command {
        change(&mut self);
        self
    }
}

pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "never {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A running program whose input stays open.
pub struct Live {
    pub child: Child,
    keyboard: Box<dyn Write>,
    output: Receiver<String>,
}

impl Live {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let keyboard = Box::new(child.stdin.take().unwrap());
        Self::listening(child, keyboard)
    }

    /// Unix only, because it needs a pseudo-terminal.
    #[cfg(unix)]
    pub fn at_a_terminal(mut command: Command) -> Self {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let child = command.stdin(terminal.slave).stdout(Stdio::piped()).spawn().unwrap();
        Self::listening(child, Box::new(std::fs::File::from(terminal.master)))
    }

    fn listening(mut child: Child, keyboard: Box<dyn Write>) -> Self {
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = channel();
        std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, keyboard, output }
    }

    pub fn send(&mut self, text: &str) {
        self.keyboard.write_all(lines(text).as_bytes()).unwrap();
    }

    #[cfg(target_os = "linux")] // No other test needs it.
    pub fn close_input(&mut self) {
        self.keyboard = Box::new(std::io::sink());
    }

    pub fn hear(&mut self) -> String {
        self.output.recv_timeout(PATIENCE).expect("a line of output")
    }

    /// The exit status, which must come without more output. It does not close the input.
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
