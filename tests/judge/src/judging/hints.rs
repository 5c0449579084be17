//! The usual causes of a failure that lie outside a program's logic. Each hint stands on its own,
//! as an installed judge has no docs to point to.

use super::contestant::{Contestant, Failure};
use super::input::Input;
use super::verdict::Verdict::{MemoryLimit, TimeLimit, WrongAnswer};
use crate::definition::game::Site;
use crate::playing::playable::Answer;
use crate::run::language::may_be_native;
use crate::run::program::tokens;
use crate::run::protocol::{Crash, Exit, Run, StackCap};
use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;

const RUST_OVERFLOW: &str = "has overflowed its stack";
/// A shell around the program turns its signal into a status, but these messages remain.
const CRASHES_OF_C: [&str; 4] = ["Segmentation fault", "malloc()", "free()", "corrupt"];

/// That the input was not read, if so, and then the likeliest cause.
pub fn hints(failure: &Failure, contestant: &Contestant, input: &Input) -> Vec<&'static str> {
    let unread = match may_be_c(contestant) {
        true => {
            "it seems that the program has not read its input, which comes on stdin: in C or C++, \
             look for a freopen. If ONLINE_JUDGE guards it, compile with -DONLINE_JUDGE"
        }
        false => "it seems that the program has not read its input, which comes on stdin",
    };
    let unread = failure.run.is_input_unread.then_some(unread);
    unread.into_iter().chain(likeliest_cause(failure, contestant, input)).collect()
}

fn may_be_c(contestant: &Contestant) -> bool {
    let command = &contestant.program.command;
    contestant.rust_source.is_none() && may_be_native(command) && name_of(command) != "cargo"
}

fn name_of(command: &[OsString]) -> Cow<'_, str> {
    Path::new(&command[0]).file_stem().unwrap_or_default().to_string_lossy()
}

/// The first row that applies.
fn likeliest_cause(
    failure: &Failure,
    contestant: &Contestant,
    input: &Input,
) -> Option<&'static str> {
    let command = &contestant.program.command;
    let Failure { verdict, run, dialogue, fell_silent } = failure;
    let is_rust_file = contestant.rust_source.is_some();
    let has_fastout = contestant.rust_source.as_deref().is_some_and(has_fastout);
    let may_be_c = may_be_c(contestant);
    let program = name_of(command);
    let says = |text| run.stderr.contains(text);
    let is_over_time = matches!(verdict, TimeLimit(_));
    let is_over_memory = matches!(verdict, MemoryLimit(_));
    let is_stack_capped = stack_cap(run).is_some();
    let has_signal = matches!(run.exit, Exit::Crashed(crash, _) if crash != Crash::Status);
    let is_silent = match dialogue {
        Some(dialogue) => dialogue.answers == 0 && run.exit == Exit::Success,
        None => run.stdout.is_empty(),
    };
    let place = std::path::absolute(&command[0]).unwrap_or_default();
    let is_debug_build = place.ancestors().any(|folder| folder.ends_with("target/debug"));
    let has_other_text = match dialogue {
        Some(dialogue) => dialogue.has_other_text,
        None => is_among_other_text(&input.expected, &run.stdout, contestant.game.answers),
    };
    let has_no_answer = is_silent && matches!(verdict, WrongAnswer(_));
    let is_on_atcoder = contestant.game.site == Site::AtCoder;
    let has_debug_output = has_other_text && matches!(verdict, WrongAnswer(_));
    #[rustfmt::skip] // A row is a condition and its hint.
    let table = [
        (is_stack_capped && program == "node",
            "--stack-size does not enlarge this system's stack: recurse less deeply, or use a loop"),
        (is_stack_capped && is_rust_file,
            "the real judge gives deep recursion more room: recurse in a thread with a large \
             stack_size"),
        (is_stack_capped && may_be_c,
            "the real judge gives deep recursion more room: recurse in a thread with a large stack. \
             If there is no deep recursion, build C or C++ with -fsanitize=address,undefined"),
        (is_stack_capped,
            "the real judge gives deep recursion more room: recurse in a thread with a large stack"),
        (says(RUST_OVERFLOW), "a thread has only the stack that it asks for with stack_size"),
        (says("StackOverflowError"), "Java has its own stack limit: run java -Xss256m -Xmx200m"),
        (says("OutOfMemoryError") || is_over_memory && program == "java",
            "run java -Xmx200m: a larger heap can pass 256 MB before Java collects it, and a \
             smaller one can starve a program that fits. If you do already, use arrays of int"),
        (says("Maximum call stack"), "Node has its own stack limit: run node --stack-size=200000"),
        (says("RecursionError"),
            "call sys.setrecursionlimit, well above N. In Python 3.12 and 3.13, recursion through \
             functools.lru_cache fails even so: use a dictionary, or a loop"),
        (is_over_memory && program.starts_with("pypy"),
            "deep recursion takes far more memory in PyPy than in CPython: use a loop"),
        // Cargo prints "Running" when it has finished compiling, unless it is told to be quiet.
        ((is_over_time || is_over_memory) && program == "cargo" && !says("Running"),
            "cargo may still have been compiling: build first, with cargo build --release, and \
             give the path of the binary"),
        (*fell_silent && has_fastout,
            "remove #[fastout]: it keeps all output in a buffer of its own until the function ends, \
             and no flush reaches that"),
        (*fell_silent && !is_rust_file && may_be_native(command),
            "flush after each line. In Rust, remove #[fastout] instead: no flush reaches its buffer"),
        (*fell_silent && !is_rust_file, "flush after each line"),
        (is_over_time && is_debug_build,
            "a debug build is many times slower: build with --release, and run it from target/release"),
        (is_rust_file && says("memory allocation of"),
            "it asked for more memory than there is: look for a size that is far too large"),
        (is_rust_file && has_signal,
            "look for a call of abort, or a mistake in unsafe code. Built by rustc without -O and \
             run on the saved input, it names a get_unchecked that is out of range"),
        (may_be_c && (has_signal || CRASHES_OF_C.into_iter().any(says)),
            "in C or C++, build with -g -fsanitize=address,undefined to see the line that is at fault"),
        (has_no_answer && is_rust_file,
            "nothing was printed: look for a buffer that is not flushed, as before process::exit"),
        (has_no_answer && may_be_c,
            "nothing was printed: look for a freopen that was left in, or a buffer that is not flushed"),
        (has_no_answer,
            "nothing was printed: look for output that goes to a file, or a buffer that is not flushed"),
        (has_debug_output && is_on_atcoder && may_be_c,
            "only answers belong on stdout: print debug output to stderr, or only while the \
             environment variable ATCODER is unset. AtCoder defines ONLINE_JUDGE for C++ (here: \
             g++ -DONLINE_JUDGE), but not for Rust"),
        (has_debug_output && is_on_atcoder && is_rust_file,
            "only answers belong on stdout: print debug output to stderr, or only while the \
             environment variable ATCODER is unset. AtCoder does not define ONLINE_JUDGE for Rust"),
        (has_debug_output && is_on_atcoder,
            "only answers belong on stdout: print debug output to stderr, or only while the \
             environment variable ATCODER is unset"),
        (has_debug_output && may_be_c,
            "only answers belong on stdout: print debug output to stderr, or guard it with \
             ONLINE_JUDGE. If you compile the program yourself, define that too, as with \
             g++ -DONLINE_JUDGE"),
        (has_debug_output && is_rust_file,
            "only answers belong on stdout: print debug output to stderr, or guard it with \
             #[cfg(not(ONLINE_JUDGE))]"),
        (has_debug_output, "only answers belong on stdout: print debug output to stderr"),
    ];
    table.into_iter().find(|&(applies, _)| applies).map(|(_, hint)| hint)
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
