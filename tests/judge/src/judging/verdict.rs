//! What a program did wrong, from its output and from how it ended.

use crate::playing::playable::Answer;
use crate::run::program::tokens;
use crate::run::protocol::{Exit, Limits, Run};
use crate::show::escape::quoted;
use std::fmt::{self, Display};

/// Each comes with its reason.
#[derive(Clone)]
pub enum Verdict {
    WrongAnswer(String),
    TimeLimit(String),
    MemoryLimit(String),
    RuntimeError(String),
}

impl Verdict {
    /// A broken limit comes before a crash. `if_late` is the reason for a broken time limit.
    pub fn of_exit(run: &Run, limits: Limits, if_late: &str) -> Option<Self> {
        match &run.exit {
            _ if run.usage.bytes > limits.bytes => {
                Some(Self::MemoryLimit(format!("over {} MB in use", limits.bytes >> 20)))
            }
            _ if run.usage.time > limits.time => {
                Some(Self::TimeLimit(format!("{if_late} ({})", run.usage.clocks())))
            }
            Exit::Crashed(_, status) => Some(Self::RuntimeError(format!("crashed with {status}"))),
            Exit::Success | Exit::Stopped | Exit::Starved => None,
        }
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit(_))
    }

    /// The first place where the output's tokens are not the expected ones.
    pub fn of_output(expected: &[Answer], output: &str) -> Option<Self> {
        let mut tokens = tokens(output);
        for (&wanted, number) in expected.iter().zip(1..) {
            let token = tokens.next();
            if token != Some(wanted) {
                let case =
                    if expected.len() > 1 { format!(" in case {number}") } else { "".into() };
                let found = token.map_or("nothing".into(), quoted);
                return Some(Self::WrongAnswer(format!("expected {wanted}{case}, found {found}")));
            }
        }
        let extra = tokens.next()?;
        Some(Self::WrongAnswer(format!("{} after the last answer", quoted(extra))))
    }
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongAnswer(reason) => write!(formatter, "wrong answer: {reason}"),
            Self::TimeLimit(reason) => write!(formatter, "time limit: {reason}"),
            Self::MemoryLimit(reason) => write!(formatter, "memory limit: {reason}"),
            Self::RuntimeError(reason) => write!(formatter, "runtime error: {reason}"),
        }
    }
}
