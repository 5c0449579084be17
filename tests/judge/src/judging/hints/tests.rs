use super::*;
use crate::interactive::dialogue::Dialogue;
use crate::interactive::referee::{Opponent, ProtocolError, Referee};
use crate::judging::scripted::Behaviour::{self, Errs, TakesMegabytes, TakesMilliseconds};
use crate::judging::scripted::LIMITS;
use crate::problems::agc014d::GAME;
use crate::problems::cf1110g;
use crate::tree::board::Board;
use crate::tree::shapes::{path, star};
use itertools::{Itertools, iproduct};
use std::time::Duration;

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

/// With the part of the output that the judge has kept.
fn flooding(stdout: &str) -> Failure {
    let mut failure = printing(stdout);
    failure.run.exit = Exit::Flooded;
    failure
}

fn saying(stderr: &str) -> Failure {
    let mut failure = printing("");
    failure.run.stderr = stderr.into();
    failure
}

fn segfault() -> Failure {
    let mut failure = failure(Behaviour::Crashes);
    failure.run.exit = Exit::Crashed(Crash::MaybeStackOverflow, "signal: 11".into());
    failure
}

/// Long enough for its size to be a cause. Second wins.
fn long_path() -> Input {
    Input::new(&GAME, vec![path(1000)])
}

#[test]
fn the_usual_causes_get_a_hint() {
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
        ("other", printing("Second\nSec"), Some("stderr")),
        ("other", flooding("Second\nSec"), None),
        ("other", flooding("Second\nSec\n"), Some("stderr")),
        ("other", flooding("n=2\nSecond\nSec"), Some("stderr")),
        ("other", saying("thread 'a' has overflowed its stack"), Some("stack_size")),
        ("java", saying("java.lang.StackOverflowError"), Some("-Xss256m")),
        ("node", saying("Maximum call stack size exceeded"), Some("--stack-size")),
    ] {
        let contestant = Contestant::new(&GAME, vec![program.into()], 1);
        match (likeliest_cause(&failure, &contestant, &long_path()), wanted) {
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
    hints(failure, &contestant, &long_path()).join("\n")
}

#[test]
fn a_rust_file_hears_nothing_about_c() {
    let assert_hears = |failure: &Failure, wanted| {
        let given = for_a_rust_file("", failure);
        assert!(given.contains(wanted), "{given}");
        assert_eq!(given.contains("not read its input"), failure.run.is_input_unread, "{given}");
        assert!(!given.contains("-fsanitize") && !given.contains("freopen"), "{given}");
    };
    let mut failure = saying("");
    failure.run.is_input_unread = true;
    assert_hears(&failure, "flushed");
    failure.run.is_input_unread = false;
    failure.run.exit = segfault().run.exit;
    assert_hears(&failure, "unsafe");
    failure.run.stderr = "memory allocation of 800000000000 bytes failed".into();
    assert_hears(&failure, "too large");
    failure.run.stack_cap = Some(StackCap::AsLinked);
    assert_hears(&failure, "stack_size");
    assert!(!for_a_rust_file("", &printing("n=2 Second")).contains("g++"));
}

#[test]
fn only_a_command_that_may_be_c_hears_about_c() {
    let unread =
        Failure { run: Run { is_input_unread: true, ..saying("no module").run }, ..failure(Errs) };
    let mut crashed = segfault();
    crashed.run.stdout = "x".into();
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
            let contestant = Contestant::new(game, command.split(' ').map(Into::into).collect(), 1);
            let input = Input::new(game, vec![Board::new(vec![[1, 2]])]);
            let given = hints(failure, &contestant, &input).join("\n");
            let is_about_c = ["freopen", "-D", "-fsanitize"].iter().any(|it| given.contains(it));
            assert_eq!(is_about_c, may_be_c, "{command}: {given}");
        }
    }
}

#[test]
fn an_unread_input_points_to_what_runs_before_the_first_read_and_claims_no_end() {
    let contestant = Contestant::new(&cf1110g::GAME, vec!["./a.out".into()], 1);
    let input = Input::new(&cf1110g::GAME, vec![path(2); 12]);
    for (mut failure, may_be_an_array, may_be_freopen) in [
        (failure(TOO_LARGE), true, false),
        (failure(TOO_SLOW), false, true),
        (segfault(), true, true),
    ] {
        failure.run.is_input_unread = true;
        let [given] = &hints(&failure, &contestant, &input)[..] else { panic!("not one hint") };
        let (first, rest) = given.split_once(". ").unwrap_or((given, ""));
        assert!(first.contains("has not read its input") && !given.contains("ended"), "{given}");
        assert!(first.contains("runs before its first read") && !first.contains("freopen"));
        assert_eq!(first.contains("arrays, global or local"), may_be_an_array, "{given}");
        assert_eq!(rest.contains("freopen"), may_be_freopen, "{given}");
    }
}

/// A game on the path of four, in which the program prints these lines and then sleeps.
fn silent_after(lines: &[&str]) -> Failure {
    let board = path(4);
    let mut lines = lines.iter().map(|&line| line.into());
    let next_line = &mut |_| lines.next().ok_or(ProtocolError::Timeout);
    let (dialogue, _) =
        Dialogue::play(Referee::new(&board, Opponent::Lowest, 1), Vec::new(), next_line);
    let mut failure = Failure { dialogue: Some(dialogue), fell_silent: true, ..failure(TOO_SLOW) };
    failure.run.usage.cpu = Duration::ZERO;
    failure
}

#[test]
fn a_move_that_does_not_arrive_may_be_unprinted_or_unflushed() {
    let contestant = Contestant::new(&GAME, vec!["./a.out".into()], 1);
    let input = Input::new(&GAME, vec![path(4)]);
    let said = |failure: Failure| {
        let reason = failure.dialogue.as_ref().unwrap().reason(&ProtocolError::Timeout);
        (reason, hints(&failure, &contestant, &input))
    };
    let (reason, hints) = said(silent_after(&["First"]));
    assert!(reason.ends_with("the program's move: it was not printed, or not flushed"), "{reason}");
    assert!(hints[0].starts_with("print a move") && hints[0].contains("flush"), "{hints:?}");
    let (reason, hints) = said(silent_after(&[]));
    assert!(reason.contains("no flush") && hints[0].starts_with("flush"), "{reason}");
}

#[test]
fn only_a_silent_command_that_may_be_rust_hears_of_fastout() {
    let silent = silent_after(&[]);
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
        assert_eq!(for_a_rust_file(source, &failure).contains("#[fastout]"), is_named, "{source}");
    }
}

#[test]
fn on_codeforces_debug_output_is_guarded_by_what_codeforces_defines() {
    let draw = Input::new(&cf1110g::GAME, vec![Board::new(vec![[1, 2]])]);
    let contestant = Contestant::new(&cf1110g::GAME, vec!["other".into()], 1);
    let given = likeliest_cause(&printing("n=2\nDraw"), &contestant, &draw).unwrap();
    assert!(given.contains("guard it with ONLINE_JUDGE") && !given.contains("ATCODER"));
}

/// All hints for a command, or for a Rust file.
fn said_to(program: &str, failure: &Failure, board: Board) -> String {
    let mut contestant = Contestant::new(&GAME, vec![program.into()], 1);
    contestant.rust_source = program.ends_with(".rs").then(|| "".into());
    hints(failure, &contestant, &Input::new(&GAME, vec![board])).join("\n")
}

/// The ways in which one endless recursion passes the memory limit, as the race goes.
fn over_the_memory_limit() -> [Failure; 4] {
    let ending = |exit, stderr: &str| {
        let mut failure = failure(TOO_LARGE);
        failure.run.exit = exit;
        failure.run.stderr = stderr.into();
        failure
    };
    let abort = Exit::Crashed(Crash::Signal, "signal: 6".into());
    let through_a_shell = Exit::Crashed(Crash::Status, "exit status: 139".into());
    [
        ending(Exit::Stopped, ""),
        ending(segfault().run.exit, ""),
        ending(abort, "thread 'main' has overflowed its stack"),
        ending(through_a_shell, "Segmentation fault"),
    ]
}

#[test]
fn whatever_runs_out_on_two_vertices_gets_one_hint_in_every_language() {
    let messages = [
        "thread '<unnamed>' has overflowed its stack",
        "java.lang.StackOverflowError",
        "java.lang.OutOfMemoryError: Java heap space",
        "RangeError: Maximum call stack size exceeded",
        "RecursionError: maximum recursion depth exceeded",
        "stack level too deep (SystemStackError)",
        "lua: main.lua:1: stack overflow",
        "ERROR: AddressSanitizer: stack-overflow on address",
    ];
    let mut failures = vec![failure(TOO_SLOW)];
    failures.extend(["Second\nSec", "at 1\nat 2\nat", "n=2\nSecond\nn=2\n"].map(flooding));
    failures.extend(over_the_memory_limit());
    failures.extend(messages.map(saying));
    let programs = ["e.rs", "./a.out", "target/debug/e", "java", "node", "python3", "pypy3"];
    let all = iproduct!(programs, &failures).map(|(it, failure)| said_to(it, failure, path(2)));
    let hint = all.chain([said_to("python3", &segfault(), path(2))]).all_equal_value().unwrap();
    assert!(hint.starts_with("on so few vertices, look for a recursion or loop that never ends"));
    assert!(hint.contains("a huge array, global or local") && !hint.contains("search"), "{hint}");
}

#[test]
fn a_search_is_named_too_where_it_can_be_the_cause() {
    for (failure, n, may_not_end, may_be_a_search) in [
        (failure(TOO_SLOW), 6, true, false),
        (failure(TOO_SLOW), 7, true, true),
        (failure(TOO_LARGE), 30, true, true),
        (saying("OutOfMemoryError"), 30, true, true),
        (flooding("at 1\n"), 30, true, true),
        (saying("RecursionError"), 30, true, false),
        (failure(TOO_SLOW), 31, false, false),
        (flooding("at 1\n"), 31, false, false),
    ] {
        let given = said_to("./a.out", &failure, path(n));
        assert_eq!(given.contains("never ends"), may_not_end, "{n}: {given}");
        assert_eq!(given.contains("search over all positions"), may_be_a_search, "{n}: {given}");
    }
}

#[test]
fn a_program_that_sleeps_or_has_won_its_game_hears_of_no_recursion() {
    let mut sleeping = failure(TOO_SLOW);
    sleeping.run.usage.cpu = Duration::ZERO;
    let dialogue = silent_after(&["First", "1 4"]).dialogue;
    for failure in [sleeping, Failure { dialogue, ..failure(TOO_SLOW) }] {
        assert_eq!(said_to("./a.out", &failure, path(4)), "");
    }
}

#[test]
fn a_segfault_on_two_vertices_may_be_an_index_or_the_stack_but_not_the_depth() {
    for stack_cap in [None, Some(StackCap::AsLinked)] {
        let mut failure = segfault();
        failure.run.stack_cap = stack_cap;
        let given = said_to("./a.out", &failure, path(2));
        for words in [
            "bad index",
            "never ends",
            "local array",
            "-fno-sanitize-recover=all",
            "If it then passes",
        ] {
            assert!(given.contains(words), "{given}");
        }
        assert!(said_to("e.rs", &failure, path(2)).starts_with("look for a call of abort"));
    }
}

#[test]
fn a_memory_limit_on_a_large_tree_gets_advice_by_its_depth_and_not_by_how_the_run_ended() {
    for (program, failure) in iproduct!(["e.rs", "./a.out", "python3"], &over_the_memory_limit()) {
        assert_eq!(said_to(program, failure, star(60_000)), "");
        let given = said_to(program, failure, path(60_000));
        assert!(given.starts_with("the tree is deep, and the stack counts as memory"), "{given}");
    }
}

#[test]
fn each_hint_on_sanitizers_gives_their_limits() {
    for (stack_cap, n, start) in [
        (None, 2, "a bad index"),
        (None, 1000, "to see the line"),
        (Some(StackCap::Bytes(255 << 20)), 1000, "the real judge gives deep recursion more room"),
        (Some(StackCap::Bytes(256 << 20)), 1000, "to see the line"),
    ] {
        let mut failure = segfault();
        failure.run.stack_cap = stack_cap;
        let given = said_to("./a.out", &failure, path(n));
        assert!(given.starts_with(start) && given.contains("-fsanitize"), "{given}");
        assert!(given.contains("--time-limit 20 --memory-limit 2048"), "{given}");
    }
}
