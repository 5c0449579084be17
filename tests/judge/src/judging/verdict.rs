//! What a program did wrong, from its output and from how it ended.

use crate::game::explanation::Answer;
use crate::run::protocol::{End, Limits, Report, Usage};
use crate::show::escape::quoted;
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

pub struct Fault {
    pub verdict: Verdict,
    pub reason: String,
}

impl Fault {
    pub fn wrong_answer(reason: impl Display) -> Self {
        Self { verdict: Verdict::WrongAnswer, reason: reason.to_string() }
    }

    /// A broken limit comes before a crash. `if_late` is the reason for a broken time limit.
    pub fn of_end(report: &Report, limits: Limits, if_late: &str) -> Option<Self> {
        let (verdict, reason) = if report.usage.bytes > limits.bytes {
            (Verdict::MemoryLimit, format!("over {} MB in use", limits.bytes >> 20))
        } else if report.usage.time > limits.time {
            (Verdict::TimeLimit, format!("{if_late} ({})", report.usage.clocks()))
        } else if let End::Crash { status, .. } = &report.end {
            (Verdict::RuntimeError, format!("crashed with {status}"))
        } else {
            return None;
        };
        Some(Self { verdict, reason })
    }

    /// The first place where the output's tokens are not the expected ones.
    pub fn of_output(expected: &[Answer], output: &str) -> Option<Self> {
        let mut tokens = output.split_whitespace();
        for (&wanted, number) in expected.iter().zip(1..) {
            let token = tokens.next();
            if token != Some(wanted) {
                let case =
                    if expected.len() > 1 { format!(" in case {number}") } else { "".into() };
                let found = token.map_or("nothing".into(), quoted);
                return Some(Self::wrong_answer(format!("expected {wanted}{case}, found {found}")));
            }
        }
        let extra = tokens.next()?;
        Some(Self::wrong_answer(format!("{} after the last answer", quoted(extra))))
    }
}

/// Whether a late program spent its time computing, and not asleep or blocked.
pub fn was_computing(usage: Usage) -> bool {
    2 * usage.cpu > usage.time
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::RuntimeError => "runtime error",
        };
        write!(formatter, "{verdict}: {}", self.reason)
    }
}
