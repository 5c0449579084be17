//! One run of a program, whose output is read as a checker reads it: token by token.

use super::stderr::start_and_end;
use std::io::{BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;
use wait_timeout::ChildExt;

const MOST_OUTPUT: u64 = 16 << 20;
/// Of each answer, a message shows this many tokens.
pub const TOKENS_SHOWN: usize = 12;
const STDERR_LINES_SHOWN: usize = 6;

/// Why a check failed.
#[derive(Debug)]
pub struct Fault {
    pub text: String,
    pub is_hang: bool,
}

impl From<String> for Fault {
    fn from(text: String) -> Self {
        Self { text, is_hang: false }
    }
}

pub struct Run {
    child: Child,
    tokens: Receiver<String>,
    stderr: Receiver<String>,
    patience: Duration,
    /// Why no more tokens come, once that is known.
    silence: Option<RecvTimeoutError>,
}

impl Run {
    pub fn start(mut command: Command, stdin: Stdio, patience: Duration) -> Self {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let tokens = in_background(child.stdout.take().unwrap(), send_tokens);
        let stderr = in_background(child.stderr.take().unwrap(), send_stderr);
        Self { child, tokens, stderr, patience, silence: None }
    }

    /// A program may rightly exit once it has won, so an error is no fault.
    pub fn send(&mut self, text: &str) {
        let _ = self.child.stdin.as_ref().unwrap().write_all(text.as_bytes());
    }

    /// Fewer than `count` if the output ends or the program hangs.
    pub fn next_tokens(&mut self, count: usize) -> Vec<String> {
        let mut tokens = Vec::new();
        while tokens.len() < count && self.silence.is_none() {
            match self.tokens.recv_timeout(self.patience) {
                Ok(token) => tokens.push(token),
                Err(silence) => self.silence = Some(silence),
            }
        }
        tokens
    }

    /// Ends the run. It passes if the output has no `mistake`, and the program exited with status 0.
    pub fn verdict(mut self, mistake: Option<String>, comparison: &str) -> Result<(), Fault> {
        let status = match self.silence {
            Some(RecvTimeoutError::Disconnected) => self.child.wait_timeout(self.patience).unwrap(),
            _ => None,
        };
        let _ = self.child.kill();
        self.child.wait().unwrap();

        let is_hang = self.silence.is_some() && status.is_none();
        let headline = match (status, mistake) {
            _ if is_hang => format!("no output and no exit for {:?}", self.patience),
            (Some(status), _) if !status.success() => format!("crashed with {status}"),
            (_, Some(mistake)) => mistake,
            (_, None) => return Ok(()),
        };
        let mut text = format!("{headline}\n{comparison}");
        let stderr = self.stderr.recv_timeout(self.patience).unwrap_or_default();
        let lines: Vec<_> = stderr.trim().lines().collect();
        for line in &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..] {
            text += &format!("\n  stderr:   {}", escaped(line));
        }
        Err(Fault { text, is_hang })
    }
}

/// The tokens around an index.
pub fn excerpt(tokens: &[String], index: usize) -> String {
    if tokens.is_empty() {
        return "(nothing)".into();
    }
    let start = index.saturating_sub(TOKENS_SHOWN / 2);
    let end = tokens.len().min(start + TOKENS_SHOWN);
    let before = if start > 0 { "... " } else { "" };
    let after = if end < tokens.len() { " ..." } else { "" };
    format!("{before}{}{after}", escaped(&tokens[start..end].join(" ")))
}

/// The start of a program's text, safe to print.
fn escaped(text: &str) -> String {
    let escape =
        |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    text.chars().take(200).map(escape).collect()
}

fn in_background<R: Send + 'static>(stream: R, read: fn(R, Sender<String>)) -> Receiver<String> {
    let (sender, receiver) = channel();
    thread::spawn(move || read(stream, sender));
    receiver
}

/// Tokens end where testlib's do.
fn send_tokens(stdout: impl Read, sender: Sender<String>) {
    let bytes = BufReader::new(stdout.take(MOST_OUTPUT)).bytes().map_while(Result::ok);
    let mut token = Vec::new();
    for byte in bytes.chain(*b"\n") {
        if !b" \t\r\n".contains(&byte) {
            token.push(byte);
        } else if !token.is_empty() {
            let _ = sender.send(String::from_utf8_lossy(&token).into());
            token.clear();
        }
    }
}

fn send_stderr(stderr: impl Read, sender: Sender<String>) {
    let _ = sender.send(start_and_end(stderr));
}
