//! Which of the usual causes lies behind a failure, as far as one run shows it.

mod advice;

use super::contestant::{Contestant, Failure};
use super::input::Input;
use super::verdict::Verdict::{MemoryLimit, TimeLimit, WrongAnswer};
use crate::definition::game::Game;
use crate::playing::playable::Answer;
use crate::run::program::{BLANKS, tokens};
use crate::run::protocol::{Crash, Exit, Run, StackCap};
use crate::tree::board::{Board, total_size};
use advice::{Audience, Cause};

pub use advice::WORK_IN_EACH_CASE;

const RUST_OVERFLOW: &str = "has overflowed its stack";
const JAVA_OVERFLOW: &str = "StackOverflowError";
const NODE_OVERFLOW: &str = "Maximum call stack";
const PYTHON_OVERFLOW: &str = "RecursionError";
const JAVA_FULL_HEAP: &str = "OutOfMemoryError";
const SANITIZER_OVERFLOW: &str = "stack-overflow";
const DOTNET_OVERFLOW: &str = "Stack overflow";
const SHELL_SEGFAULT: &str = "Segmentation fault";
/// The last two are Ruby's and Lua's.
const OVERFLOWS: [&str; 7] = [
    RUST_OVERFLOW,
    JAVA_OVERFLOW,
    NODE_OVERFLOW,
    PYTHON_OVERFLOW,
    SANITIZER_OVERFLOW,
    "SystemStackError",
    "stack overflow",
];
/// After these messages, the exit status hides the signal that a full stack causes.
const CAUGHT_SEGFAULTS: [&str; 4] =
    [RUST_OVERFLOW, SANITIZER_OVERFLOW, DOTNET_OVERFLOW, SHELL_SEGFAULT];
/// A shell around the program turns its signal into a status, but these messages remain.
const CRASHES_OF_C: [&str; 4] = [SHELL_SEGFAULT, "malloc()", "free()", "corrupt"];

/// On up to this many vertices in all, no walk is deep, and only an exponential method is slow.
const FEW: usize = 30;
/// On a tree of up to this many, even a search over all positions is quick.
const HANDFUL: usize = 6;
/// From this depth on, a recursion with frames of a few KB fills the memory.
const DEEP: usize = 50_000;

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
        None => {
            is_among_other_text(&input.expected, without_a_cut_token(run), contestant.game.answers)
        }
    };
    let is_too_slow = verdict.is_time_limit() && run.usage.was_computing();
    let has_many_cases_all_small = input.beside_many_small_cases().is_some_and(|it| it.is_empty());
    let has_few_vertices = total_size(&input.boards) <= FEW;
    let may_be_a_search = input.boards.iter().any(|board| board.size() > HANDFUL)
        && (verdict.is_limit() || run.exit == Exit::Flooded || says(JAVA_FULL_HEAP));
    // Past the memory limit, it is a race whether the program crashes before it is stopped.
    let is_too_large = matches!(verdict, MemoryLimit(_));
    let crash = match run.exit {
        Exit::Crashed(crash, _) if !is_too_large => Some(crash),
        _ => None,
    };
    let is_bad_access = crash == Some(Crash::MaybeStackOverflow);
    let may_need_more_stack = !has_few_vertices && !is_too_large;
    // What a program does with its input is no cause if it never got that far.
    let has_read = !run.is_input_unread;
    let signs = [
        (Cause::NoEnd { may_be_a_search }, has_read && has_few_vertices && has_run_out(failure)),
        (Cause::NoEndOrBadIndex, has_read && has_few_vertices && is_bad_access),
        (
            Cause::CappedStack,
            may_need_more_stack && had_less_stack_than_online(run, contestant.game),
        ),
        (Cause::StackOfAThread, may_need_more_stack && says(RUST_OVERFLOW)),
        (Cause::StackOfJava, may_need_more_stack && says(JAVA_OVERFLOW)),
        (Cause::HeapOfJava, says(JAVA_FULL_HEAP)),
        (Cause::StackOfNode, may_need_more_stack && says(NODE_OVERFLOW)),
        (Cause::StackOfPython, may_need_more_stack && says(PYTHON_OVERFLOW)),
        (Cause::MemoryOfTheRuntime, has_read && is_too_large),
        (Cause::DeepTree, has_read && is_too_large && input.boards.iter().any(is_deep)),
        // Cargo prints "Running" when it has finished compiling, unless it is told to be quiet.
        (Cause::StillCompiling, verdict.is_limit() && !says("Running")),
        (Cause::Fastout, *fell_silent && has_fastout),
        (Cause::NoFlush, has_read && *fell_silent && is_silent),
        (Cause::NoMoveOrNoFlush, has_read && *fell_silent && !is_silent),
        (Cause::DebugBuild, verdict.is_time_limit() && is_debug_build && !has_few_vertices),
        (Cause::SlowOnSmallCases, has_read && is_too_slow && has_many_cases_all_small),
        (Cause::HugeAllocation, says("memory allocation of")),
        (Cause::Signal, has_read && (is_bad_access || crash == Some(Crash::Signal))),
        (Cause::CorruptMemory, has_read && !is_too_large && CRASHES_OF_C.into_iter().any(says)),
        (Cause::EarlyEndOfMany, verdict.ends_early() && input.boards.len() > i8::MAX as usize),
        (Cause::NoOutput, is_wrong && is_silent && run.exit == Exit::Success),
        (Cause::EarlyEnd, verdict.ends_early()),
        (Cause::DebugOutput, is_wrong && has_other_text),
    ];
    let audience = Audience::of(contestant);
    let mut causes = signs.into_iter().filter(|&(_, shows)| shows);
    causes.find_map(|(cause, _)| audience.advice_on(cause))
}

/// Of time, memory, stack or room for output. Which of them an endless recursion uses up first can
/// change from run to run, so they all get one hint.
fn has_run_out(Failure { verdict, run, dialogue, .. }: &Failure) -> bool {
    let says = |text| run.stderr.contains(text);
    let is_game_over = dialogue.as_ref().is_some_and(|dialogue| dialogue.is_over);
    match verdict {
        TimeLimit(_) => run.usage.was_computing() && !is_game_over,
        MemoryLimit(_) => true,
        _ => run.exit == Exit::Flooded || OVERFLOWS.into_iter().any(says) || says(JAVA_FULL_HEAP),
    }
}

fn is_deep(board: &Board) -> bool {
    board.rooted(1).depths().into_iter().any(|depth| depth >= DEEP)
}

/// Templates often keep the attribute in a comment, and its import in any case.
fn has_fastout(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("fastout]"))
}

/// A flood is cut off, so its last token may be only the start of an answer.
fn without_a_cut_token(run: &Run) -> &str {
    match run.exit {
        Exit::Flooded => run.stdout.trim_end_matches(|it| !BLANKS.contains(&it)),
        _ => &run.stdout,
    }
}

fn is_among_other_text(expected: &[Answer], output: &str, answers: [Answer; 2]) -> bool {
    let mut unread = tokens(output);
    expected.iter().all(|&answer| unread.any(|token| token == answer))
        && tokens(output).any(|token| !answers.contains(&token))
}

/// The size of the stack, if this system keeps it so small that it may have caused the crash.
pub fn stack_cap(run: &Run) -> Option<StackCap> {
    let Exit::Crashed(crash, _) = run.exit else { return None };
    let may_be_overflow = crash == Crash::MaybeStackOverflow
        || CAUGHT_SEGFAULTS.iter().any(|message| run.stderr.contains(message));
    run.stack_cap.filter(|_| may_be_overflow)
}

/// Under a raised memory limit, a stack can be capped and still be as large as the real judge's.
fn had_less_stack_than_online(run: &Run, game: &Game) -> bool {
    match stack_cap(run) {
        Some(StackCap::Bytes(bytes)) => bytes < game.megabytes << 20,
        Some(StackCap::AsLinked) => true,
        None => false,
    }
}

#[cfg(test)]
mod tests;
