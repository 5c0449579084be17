//! Which of the usual causes lies behind a failure, as far as one run shows it.

mod advice;

use super::contestant::{Contestant, Failure};
use super::input::Input;
use super::verdict::Verdict::{MemoryLimit, WrongAnswer};
use crate::playing::playable::Answer;
use crate::run::program::tokens;
use crate::run::protocol::{Crash, Exit, Run, StackCap};
use advice::{Audience, Cause};

pub use advice::WORK_IN_EACH_CASE;

const RUST_OVERFLOW: &str = "has overflowed its stack";
/// A shell around the program turns its signal into a status, but these messages remain.
const CRASHES_OF_C: [&str; 4] = ["Segmentation fault", "malloc()", "free()", "corrupt"];

/// That the input was not read, if so, and then the likeliest cause.
pub fn hints(failure: &Failure, contestant: &Contestant, input: &Input) -> Vec<String> {
    let audience = Audience::of(contestant);
    let unread = failure.run.is_input_unread.then(|| audience.on_unread_input(&failure.verdict));
    unread.into_iter().chain(likeliest_cause(failure, contestant, input)).collect()
}

/// The first cause that shows, and on which there is advice for the program's language.
fn likeliest_cause(failure: &Failure, contestant: &Contestant, input: &Input) -> Option<String> {
    let Failure { verdict, run, dialogue, fell_silent } = failure;
    let says = |text| run.stderr.contains(text);
    let is_wrong = matches!(verdict, WrongAnswer { .. });
    let has_fastout = contestant.rust_source.as_deref().is_some_and(has_fastout);
    let is_silent = match dialogue {
        Some(dialogue) => dialogue.answers == 0,
        None => tokens(&run.stdout).next().is_none(),
    };
    let place = std::path::absolute(&contestant.program.command[0]).unwrap_or_default();
    let is_debug_build = place.ancestors().any(|folder| folder.ends_with("target/debug"));
    let has_other_text = match dialogue {
        Some(dialogue) => dialogue.has_other_text,
        None => is_among_other_text(&input.expected, &run.stdout, contestant.game.answers),
    };
    let is_too_slow = verdict.is_time_limit() && run.usage.was_computing();
    let has_many_cases_all_small = input.beside_many_small_cases().is_some_and(|it| it.is_empty());
    let is_signal = matches!(run.exit, Exit::Crashed(crash, _) if crash != Crash::Status);
    // What a program does with its input is no cause if it never got that far.
    let has_read = !run.is_input_unread;
    let signs = [
        (Cause::CappedStack, stack_cap(run).is_some()),
        (Cause::StackOfAThread, says(RUST_OVERFLOW)),
        (Cause::StackOfJava, says("StackOverflowError")),
        (Cause::HeapOfJava, says("OutOfMemoryError")),
        (Cause::StackOfNode, says("Maximum call stack")),
        (Cause::StackOfPython, says("RecursionError")),
        (Cause::MemoryOfTheRuntime, has_read && matches!(verdict, MemoryLimit(_))),
        // Cargo prints "Running" when it has finished compiling, unless it is told to be quiet.
        (Cause::StillCompiling, verdict.is_limit() && !says("Running")),
        (Cause::Fastout, *fell_silent && has_fastout),
        (Cause::NoFlush, has_read && *fell_silent && is_silent),
        (Cause::DebugBuild, verdict.is_time_limit() && is_debug_build),
        (Cause::SlowOnSmallCases, has_read && is_too_slow && has_many_cases_all_small),
        (Cause::HugeAllocation, says("memory allocation of")),
        (Cause::Signal, has_read && is_signal),
        (Cause::CorruptMemory, has_read && CRASHES_OF_C.into_iter().any(says)),
        (Cause::EarlyEndOfMany, verdict.ends_early() && input.boards.len() > i8::MAX as usize),
        (Cause::NoOutput, is_wrong && is_silent && run.exit == Exit::Success),
        (Cause::EarlyEnd, verdict.ends_early()),
        (Cause::DebugOutput, is_wrong && has_other_text),
    ];
    let audience = Audience::of(contestant);
    let mut causes = signs.into_iter().filter(|&(_, shows)| shows);
    causes.find_map(|(cause, _)| audience.advice_on(cause))
}

/// Templates often keep the attribute in a comment, and its import in any case.
fn has_fastout(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("fastout]"))
}

fn is_among_other_text(expected: &[Answer], output: &str, answers: [Answer; 2]) -> bool {
    let mut unread = tokens(output);
    expected.iter().all(|&answer| unread.any(|token| token == answer))
        && tokens(output).any(|token| !answers.contains(&token))
}

/// The size of the stack, if this system keeps it so small that it may have caused the crash.
pub fn stack_cap(run: &Run) -> Option<StackCap> {
    let Exit::Crashed(crash, _) = run.exit else { return None };
    let may_be_overflow = crash == Crash::MaybeStackOverflow || run.stderr.contains(RUST_OVERFLOW);
    run.stack_cap.filter(|_| may_be_overflow)
}

#[cfg(test)]
mod tests;
