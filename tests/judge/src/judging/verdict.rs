//! What a program did wrong, from its output and from how it ended.

use crate::playing::playable::Answer;
use crate::run::capture::MOST_OUTPUT;
use crate::run::program::tokens;
use crate::run::protocol::{Crash, Exit, Limits, Run};
use crate::show::escape::quoted;
use std::fmt::{self, Display};
use std::mem::discriminant;

/// Each comes with its reason.
#[derive(Clone)]
pub enum Verdict {
    WrongAnswer { reason: String, mismatch: Mismatch },
    TimeLimit(String),
    MemoryLimit(String),
    RuntimeError(String),
}

/// Where the output first differs from the answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Mismatch {
    /// With the index of the case.
    InCase(usize),
    /// All is right until the output ends. The fault need not lie in the case that comes next.
    EndsEarly,
    AsAWhole,
}

impl Verdict {
    /// For output that is wrong as a whole.
    pub fn wrong_output(reason: String) -> Self {
        Self::WrongAnswer { reason, mismatch: Mismatch::AsAWhole }
    }

    /// A broken limit comes before a crash. `if_late` is the reason for a broken time limit.
    pub fn of_exit(run: &Run, limits: Limits, if_late: &str) -> Option<Self> {
        match &run.exit {
            Exit::Flooded => {
                Some(Self::wrong_output(format!("over {} MB of output", MOST_OUTPUT >> 20)))
            }
            _ if run.usage.bytes > limits.bytes => {
                Some(Self::MemoryLimit(format!("over {} MB in use", limits.bytes >> 20)))
            }
            _ if run.usage.time > limits.time => {
                Some(Self::TimeLimit(format!("{if_late} ({})", run.usage.clocks())))
            }
            Exit::Crashed(Crash::FileTooLarge, status) => Some(Self::RuntimeError(format!(
                "crashed with {status}; a file reached the limit on its size"
            ))),
            Exit::Crashed(_, status) => Some(Self::RuntimeError(format!("crashed with {status}"))),
            Exit::Success | Exit::Stopped | Exit::Starved => None,
        }
    }

    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit(_))
    }

    pub fn is_time_limit(&self) -> bool {
        matches!(self, Self::TimeLimit(_))
    }

    pub fn is_of_the_same_kind(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }

    pub fn wrong_case(&self) -> Option<usize> {
        match *self {
            Self::WrongAnswer { mismatch: Mismatch::InCase(case), .. } => Some(case),
            _ => None,
        }
    }

    pub fn ends_early(&self) -> bool {
        matches!(self, Self::WrongAnswer { mismatch: Mismatch::EndsEarly, .. })
    }

    /// The first place where the output's tokens are not the expected ones.
    pub fn of_output(expected: &[Answer], output: &str) -> Option<Self> {
        let mut tokens = tokens(output);
        for (case, &wanted) in expected.iter().enumerate() {
            let token = tokens.next();
            if token != Some(wanted) {
                let place =
                    if expected.len() > 1 { format!(" in case {}", case + 1) } else { "".into() };
                let found = token.map_or("nothing".into(), quoted);
                let reason = format!("expected {wanted}{place}, found {found}");
                // A buffer that is full may cut a later answer in two.
                let is_cut = |part| case > 0 && wanted.starts_with(part) && output.ends_with(part);
                let has_ended = token.is_none_or(is_cut) && tokens.next().is_none();
                let mismatch = if has_ended { Mismatch::EndsEarly } else { Mismatch::InCase(case) };
                return Some(Self::WrongAnswer { reason, mismatch });
            }
        }
        let extra = tokens.next()?;
        Some(Self::wrong_output(format!("{} after the last answer", quoted(extra))))
    }
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongAnswer { reason, .. } => write!(formatter, "wrong answer: {reason}"),
            Self::TimeLimit(reason) => write!(formatter, "time limit: {reason}"),
            Self::MemoryLimit(reason) => write!(formatter, "memory limit: {reason}"),
            Self::RuntimeError(reason) => write!(formatter, "runtime error: {reason}"),
        }
    }
}
