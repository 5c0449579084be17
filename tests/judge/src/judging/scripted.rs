//! For tests: runs whose result is written down, so that no process has to start.

use super::contestant::{Failure, Judgement};
use super::input::Input;
use super::report::Report;
use super::trial::Finding;
use super::verdict::Verdict;
use crate::problems::agc014d::GAME;
use crate::run::protocol::{Crash, Exit, Limits, Run, Usage};
use crate::tree::board::{Board, total_size};
use anyhow::Result;
use std::time::Duration;

pub const LIMITS: Limits = Limits { time: Duration::from_millis(200), bytes: 256 << 20 };

/// What a program does in one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Behaviour {
    Passes,
    Errs,
    Crashes,
    TakesMilliseconds(u64),
    TakesMegabytes(u64),
}

impl Behaviour {
    pub fn judged(self, limits: Limits) -> Judgement {
        let mut usage =
            Usage { time: Duration::from_millis(3), bytes: 4 << 20, ..Usage::default() };
        let mut exit = Exit::Success;
        let mut output = "First";
        match self {
            Self::Passes => {}
            Self::Errs => output = "Second",
            Self::Crashes => exit = Exit::Crashed(Crash::Status, "exit status: 1".into()),
            Self::TakesMilliseconds(time) => {
                // It is stopped just after the limit.
                usage.time =
                    Duration::from_millis(time).min(limits.time + Duration::from_millis(1));
                usage.cpu = usage.time;
            }
            Self::TakesMegabytes(memory) => usage.bytes = memory << 20,
        }
        let run = Run {
            usage,
            exit,
            stack_cap: None,
            is_input_unread: false,
            stderr: String::new(),
            stdout: output.into(),
        };
        let verdict =
            Verdict::of_exit(&run, limits, "too slow").or(Verdict::of_output(&["First"], output));
        let failure =
            verdict.map(|verdict| Failure { verdict, run, dialogue: None, fell_silent: false });
        Judgement { usage, runs: 1, failure }
    }
}

/// Runs a script that gets an input's size, and how often that size has run before. Each run adds its
/// size to `sizes`.
pub fn by_size(
    sizes: &mut Vec<usize>,
    script: impl Fn(usize, usize) -> Behaviour,
) -> impl FnMut(&Input, Limits) -> Result<Judgement> {
    move |input, limits| {
        let size = total_size(&input.boards);
        let earlier_runs = sizes.iter().filter(|&&earlier| earlier == size).count();
        sizes.push(size);
        Ok(script(size, earlier_runs).judged(limits))
    }
}

/// The report on a failure that repeated, on an AGC014D path of n vertices.
pub fn report_on_a_path(n: usize, behaviour: Behaviour) -> Report {
    let input = Input::new(&GAME, vec![Board::grown(n, |v| v - 1)]);
    let failure = behaviour.judged(LIMITS).failure.unwrap();
    let finding = Finding { input: 0, failure, within_the_limit: None };
    Report::new(input, "a test", finding)
}
