//! The usual causes of a failure that lie outside a program's logic. Each hint stands on its own,
//! as an installed judge has no docs to point to.

use super::contestant::{Contestant, Failure};
use super::input::Input;
use super::verdict::Verdict::{MemoryLimit, TimeLimit, WrongAnswer};
use crate::definition::game::Site;
use crate::playing::playable::Answer;
use crate::run::program::tokens;
use crate::run::protocol::{Crash, Exit, Run, StackCap};
use std::path::Path;

const RUST_OVERFLOW: &str = "has overflowed its stack";

/// The first row that applies.
pub fn hint(failure: &Failure, contestant: &Contestant, input: &Input) -> Option<&'static str> {
    let command = &contestant.program.command;
    let Failure { verdict, run, dialogue } = failure;
    let program = Path::new(&command[0]).file_stem().unwrap_or_default().to_string_lossy();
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
    let has_debug_output = has_other_text && matches!(verdict, WrongAnswer(_));
    #[rustfmt::skip] // A row is a condition and its hint.
    let table = [
        (is_stack_capped && program == "node",
            "--stack-size does not enlarge this system's stack: recurse less deeply, or use a loop"),
        (is_stack_capped,
            "the real judge gives deep recursion more room: recurse in a thread with a large stack. \
             If there is no deep recursion, build C or C++ with -fsanitize=address,undefined"),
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
        (is_over_time && is_debug_build,
            "a debug build is many times slower: build with --release, and run it from target/release"),
        // A shell around the program turns its signal into a status, but these messages remain.
        (has_signal || ["Segmentation fault", "malloc()", "free()", "corrupt"].into_iter().any(says),
            "in C or C++, build with -g -fsanitize=address,undefined to see the line that is at fault"),
        (is_silent && matches!(verdict, WrongAnswer(_)),
            "nothing was printed: look for a freopen that was left in, or a buffer that is not flushed"),
        (has_debug_output && contestant.game.site == Site::AtCoder,
            "only answers belong on stdout: print debug output to stderr, or only while the \
             environment variable ATCODER is unset. AtCoder defines ONLINE_JUDGE for C++ (here: \
             g++ -DONLINE_JUDGE), but not for Rust"),
        (has_debug_output,
            "only answers belong on stdout: print debug output to stderr, or guard it with \
             ONLINE_JUDGE. If you compile the program yourself, define that too, as with \
             g++ -DONLINE_JUDGE"),
    ];
    table.into_iter().find(|&(applies, _)| applies).map(|(_, hint)| hint)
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
mod tests {
    use super::*;
    use crate::judging::scripted::Behaviour::{self, Errs, TakesMegabytes, TakesMilliseconds};
    use crate::judging::scripted::LIMITS;
    use crate::problems::agc014d::GAME;
    use crate::problems::cf1110g;
    use crate::tree::board::Board;

    const TOO_SLOW: Behaviour = TakesMilliseconds(9000);
    const TOO_LARGE: Behaviour = TakesMegabytes(300);

    fn failure(behaviour: Behaviour) -> Failure {
        behaviour.judged(LIMITS).failure.unwrap()
    }

    fn printing(stdout: &str) -> Failure {
        let mut failure = failure(Errs);
        failure.run.stdout = stdout.into();
        failure
    }

    fn saying(stderr: &str) -> Failure {
        let mut failure = printing("");
        failure.run.stderr = stderr.into();
        failure
    }

    #[test]
    fn the_usual_causes_get_a_hint() {
        let second_wins = Input::new(&GAME, vec![Board::new(vec![[1, 2]])]);
        for (program, failure, wanted) in [
            ("cargo", failure(TOO_SLOW), Some("build first")),
            ("cargo", printing(""), Some("freopen")),
            ("cargo", printing("no"), None),
            ("other", failure(TOO_SLOW), None),
            ("/usr/bin/java", failure(TOO_LARGE), Some("-Xmx200m")),
            ("other", failure(TOO_LARGE), None),
            ("java", saying("OutOfMemoryError"), Some("-Xmx200m")),
            ("pypy3", failure(TOO_LARGE), Some("PyPy")),
            ("sh", saying("malloc(): corrupted top size"), Some("-fsanitize")),
            ("python", saying("RecursionError"), Some("setrecursionlimit")),
            ("python", saying("RecursionError"), Some("In Python 3.12 and 3.13,")),
            ("target/debug/main", failure(TOO_SLOW), Some("--release")),
            ("target/debug/main", printing("no"), None),
            ("target/release/main", failure(TOO_SLOW), None),
            ("other", printing("n=2\nSecond"), Some("variable ATCODER is unset")),
            ("other", printing("Second in 3 ms"), Some("stderr")),
            ("other", printing("First in 3 ms"), None),
            ("other", printing("First Second"), None),
            ("node", saying("Maximum call stack size exceeded"), Some("--stack-size")),
        ] {
            let contestant = Contestant::new(&GAME, vec![program.into()], 1);
            match (hint(&failure, &contestant, &second_wins), wanted) {
                (None, None) => {}
                (Some(given), Some(wanted)) if given.contains(wanted) => {
                    assert!(!given.contains("docs/"), "an installed judge has no docs: {given}");
                }
                (given, _) => panic!("{program}: {given:?}, not {wanted:?}"),
            }
        }
    }

    #[test]
    fn on_codeforces_debug_output_is_guarded_by_what_codeforces_defines() {
        let draw = Input::new(&cf1110g::GAME, vec![Board::new(vec![[1, 2]])]);
        let contestant = Contestant::new(&cf1110g::GAME, vec!["other".into()], 1);
        let given = hint(&printing("n=2\nDraw"), &contestant, &draw).unwrap();
        assert!(given.contains("guard it with ONLINE_JUDGE") && !given.contains("ATCODER"));
    }
}
