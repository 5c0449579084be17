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
mod tests {
    use super::*;
    use crate::judging::scripted::Behaviour::{self, Errs, TakesMegabytes, TakesMilliseconds};
    use crate::judging::scripted::LIMITS;
    use crate::problems::agc014d::GAME;
    use crate::problems::cf1110g;
    use crate::tree::board::Board;
    use itertools::iproduct;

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
            ("other", printing(""), Some("freopen")),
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
            ("other", saying("thread 'a' has overflowed its stack"), Some("stack_size")),
            ("node", saying("Maximum call stack size exceeded"), Some("--stack-size")),
        ] {
            let contestant = Contestant::new(&GAME, vec![program.into()], 1);
            match (likeliest_cause(&failure, &contestant, &second_wins), wanted) {
                (None, None) => {}
                (Some(given), Some(wanted)) if given.contains(wanted) => {
                    assert!(!given.contains("docs/"), "an installed judge has no docs: {given}");
                }
                (given, _) => panic!("{program}: {given:?}, not {wanted:?}"),
            }
        }
    }

    fn for_a_rust_file(source: &str, failure: &Failure) -> String {
        let mut contestant = Contestant::new(&GAME, vec!["main".into()], 1);
        contestant.rust_source = Some(source.into());
        hints(failure, &contestant, &Input::new(&GAME, vec![Board::new(vec![[1, 2]])])).join("\n")
    }

    #[test]
    fn a_rust_file_hears_nothing_about_c() {
        let assert_hears = |failure: &Failure, wanted| {
            let given = for_a_rust_file("", failure);
            assert!(given.contains("not read its input") && given.contains(wanted), "{given}");
            assert!(!given.contains("-fsanitize") && !given.contains("freopen"), "{given}");
        };
        let mut failure = saying("");
        failure.run.is_input_unread = true;
        assert_hears(&failure, "flushed");
        failure.run.exit = Exit::Crashed(Crash::MaybeStackOverflow, "signal: 11".into());
        assert_hears(&failure, "unsafe");
        failure.run.stderr = "memory allocation of 800000000000 bytes failed".into();
        assert_hears(&failure, "too large");
        failure.run.stack_cap = Some(StackCap::AsLinked);
        assert_hears(&failure, "stack_size");
        assert!(!for_a_rust_file("", &printing("n=2 Second")).contains("g++"));
    }

    #[test]
    fn only_a_command_that_may_be_c_hears_about_c() {
        let unread = Failure {
            run: Run { is_input_unread: true, ..saying("no module").run },
            ..failure(Errs)
        };
        let exit = Exit::Crashed(Crash::MaybeStackOverflow, "signal: 11".into());
        let crashed =
            Failure { run: Run { exit, ..printing("x").run }, ..failure(Behaviour::Crashes) };
        let mut capped = crashed.clone();
        capped.run.stack_cap = Some(StackCap::AsLinked);
        let failures = [unread, crashed, capped, printing(""), printing("n=2 Second Draw")];
        for (command, may_be_c) in [
            ("./a.out", true),
            ("sh run.sh", true),
            ("python3 main.py", false),
            ("env /usr/bin/python3.12 -m solve", false),
            ("./main.py", false),
            ("java -Xss256m Main", false),
            ("cargo run", false),
        ] {
            for (game, failure) in iproduct!([&GAME, &cf1110g::GAME], &failures) {
                let contestant =
                    Contestant::new(game, command.split(' ').map(Into::into).collect(), 1);
                let input = Input::new(game, vec![Board::new(vec![[1, 2]])]);
                let given = hints(failure, &contestant, &input).join("\n");
                let is_about_c =
                    ["freopen", "-D", "-fsanitize"].iter().any(|it| given.contains(it));
                assert_eq!(is_about_c, may_be_c, "{command}: {given}");
            }
        }
    }

    #[test]
    fn only_a_silent_command_that_may_be_rust_hears_of_fastout() {
        let silent = Failure { fell_silent: true, ..failure(TOO_SLOW) };
        let input = Input::new(&GAME, vec![Board::new(vec![[1, 2]])]);
        for (program, may_be_rust) in [("./a.out", true), ("python3", false)] {
            let contestant = Contestant::new(&GAME, vec![program.into()], 1);
            let given = likeliest_cause(&silent, &contestant, &input).unwrap();
            assert!(given.starts_with("flush after each line"), "{given}");
            assert_eq!(given.contains("#[fastout]"), may_be_rust, "{program}");
        }
    }

    #[test]
    fn fastout_is_named_if_the_file_has_it_and_fell_silent() {
        for (source, fell_silent, is_named) in [
            ("#[fastout]\nfn main() {}", true, true),
            ("#[proconio::fastout] fn main() {}", true, true),
            ("#[fastout]\nfn main() {}", false, false),
            ("use proconio::fastout;\n// #[fastout]\nfn main() {}", true, false),
        ] {
            let failure = Failure { fell_silent, ..failure(TOO_SLOW) };
            assert_eq!(
                for_a_rust_file(source, &failure).contains("#[fastout]"),
                is_named,
                "{source}"
            );
        }
    }

    #[test]
    fn on_codeforces_debug_output_is_guarded_by_what_codeforces_defines() {
        let draw = Input::new(&cf1110g::GAME, vec![Board::new(vec![[1, 2]])]);
        let contestant = Contestant::new(&cf1110g::GAME, vec!["other".into()], 1);
        let given = likeliest_cause(&printing("n=2\nDraw"), &contestant, &draw).unwrap();
        assert!(given.contains("guard it with ONLINE_JUDGE") && !given.contains("ATCODER"));
    }
}
