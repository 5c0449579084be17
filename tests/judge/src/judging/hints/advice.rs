//! What to say about each cause, by language. Each hint stands on its own, as an installed judge has
//! no docs to point to.

use crate::definition::game::Site;
use crate::judging::contestant::Contestant;
use crate::judging::verdict::Verdict;
use crate::run::language::may_be_native;
use Language::*;
use std::path::Path;

/// A game search and an endless loop look the same from outside, so they are named too.
pub const WORK_IN_EACH_CASE: &str = "look for work in each case that does not depend on its n, such \
    as clearing a whole array. Or else a search is slow even on a small tree, or a loop never ends";
/// Without the last flag, the program goes on after a bad index, and may end with status 0. Under the
/// problem's own limits, so slow and large a build may be stopped before it reaches its fault.
const USE_SANITIZERS: &str = "build with -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    and test again, with --time-limit 20 --memory-limit 2048 before the --";
const EARLY_END: &str =
    "a return, break or exit in the loop over the cases, or for a buffer that is not flushed";
const FREOPEN: &str =
    "in C or C++, look for a freopen. If ONLINE_JUDGE guards it, compile with -DONLINE_JUDGE";

#[derive(Clone, Copy)]
pub enum Cause {
    /// Time, memory, stack or room for output ran out on so few vertices that their number cannot
    /// be why.
    NoEnd {
        may_be_a_search: bool,
    },
    /// On as few, the signal that both a full stack and a bad index cause.
    NoEndOrBadIndex,
    CappedStack,
    StackOfAThread,
    StackOfJava,
    HeapOfJava,
    StackOfNode,
    StackOfPython,
    MemoryOfTheRuntime,
    DeepTree,
    StillCompiling,
    Fastout,
    NoFlush,
    NoMoveOrNoFlush,
    DebugBuild,
    SlowOnSmallCases,
    HugeAllocation,
    Signal,
    CorruptMemory,
    NoOutput,
    EarlyEnd,
    /// With more cases than the smallest integer type can count.
    EarlyEndOfMany,
    DebugOutput,
}

/// As far as the call shows it.
#[derive(Clone, Copy)]
enum Language {
    RustFile,
    RustUnderCargo,
    /// Perhaps C, C++ or Rust.
    Native,
    Java,
    Node,
    PyPy,
    Other,
}

/// Who gets the advice.
#[derive(Clone, Copy)]
pub struct Audience {
    language: Language,
    site: Site,
}

impl Audience {
    pub fn of(contestant: &Contestant) -> Self {
        let command = &contestant.program.command;
        let program = Path::new(&command[0]).file_stem().unwrap_or_default().to_string_lossy();
        let language = match &*program {
            _ if contestant.rust_source.is_some() => RustFile,
            "cargo" => RustUnderCargo,
            "java" => Java,
            "node" => Node,
            name if name.starts_with("pypy") => PyPy,
            _ if may_be_native(command) => Native,
            _ => Other,
        };
        Self { language, site: contestant.game.site }
    }

    /// `None` if it is no usual cause in this language. No arm serves all other causes, so that a new
    /// one does not compile without its advice.
    pub fn advice_on(self, cause: Cause) -> Option<String> {
        let advice: &str = match (cause, self.language) {
            (Cause::NoEnd { may_be_a_search }, _) => &on_no_end(may_be_a_search),
            (Cause::NoEndOrBadIndex, Native) => &format!(
                "a bad index, a recursion that never ends and a huge local array all crash like \
                 this. To tell them apart in C or C++, {USE_SANITIZERS}. If it then passes, look for \
                 the array, which may fit that larger stack"
            ),
            // Rust says so if it is the stack.
            (Cause::NoEndOrBadIndex, RustFile | RustUnderCargo) => return None,
            (Cause::NoEndOrBadIndex, _) => &on_no_end(false),
            (Cause::CappedStack, Node) => {
                "--stack-size does not enlarge this system's stack: recurse less deeply, or use a \
                 loop"
            }
            (Cause::CappedStack, _) => &self.on_a_capped_stack(),
            (Cause::NoFlush, _) => &self.on_no_flush()?,
            (Cause::NoMoveOrNoFlush, _) => {
                "print a move in each of your turns, also right after First, and flush after each one"
            }
            (Cause::NoOutput, _) => &self.on_no_output(),
            (Cause::EarlyEnd, _) => &format!("the output ends too early: look for {EARLY_END}"),
            (Cause::EarlyEndOfMany, _) => &format!(
                "the output ends too early: look for a counter of the cases or an output buffer \
                 that is too small, for {EARLY_END}"
            ),
            (Cause::SlowOnSmallCases, _) => WORK_IN_EACH_CASE,
            (Cause::DebugOutput, _) => &self.on_debug_output(),
            (Cause::StackOfAThread, _) => {
                "a thread has only the stack that it asks for with stack_size"
            }
            (Cause::StackOfJava, _) => "Java has its own stack limit: run java -Xss256m -Xmx200m",
            (Cause::HeapOfJava, _) | (Cause::MemoryOfTheRuntime, Java) => {
                "run java -Xmx200m: a larger heap can pass 256 MB before Java collects it, and a \
                 smaller one can starve a program that fits. If you do already, use arrays of int"
            }
            (Cause::StackOfNode, _) => "Node has its own stack limit: run node --stack-size=200000",
            (Cause::StackOfPython, _) => {
                "call sys.setrecursionlimit, well above N. In Python 3.12 and 3.13, recursion \
                 through functools.lru_cache fails even so: use a dictionary, or a loop"
            }
            (Cause::MemoryOfTheRuntime, PyPy) => {
                "deep recursion takes far more memory in PyPy than in CPython: use a loop"
            }
            (Cause::MemoryOfTheRuntime, _) => return None,
            (Cause::DeepTree, _) => {
                "the tree is deep, and the stack counts as memory: if the program recurses, use \
                 smaller frames or a loop. Or else it stores too much for each vertex"
            }
            (Cause::StillCompiling, RustUnderCargo) => {
                "cargo may still have been compiling: build first, with cargo build --release, and \
                 give the path of the binary"
            }
            (Cause::StillCompiling, _) => return None,
            (Cause::Fastout, _) => {
                "remove #[fastout]: it keeps all output in a buffer of its own until the function \
                 ends, and no flush reaches that"
            }
            (Cause::DebugBuild, _) => {
                "a debug build is many times slower: build with --release, and run it from \
                 target/release"
            }
            (Cause::HugeAllocation, RustFile) => {
                "it asked for more memory than there is: look for a size that is far too large"
            }
            (Cause::HugeAllocation, _) => return None,
            (Cause::Signal, RustFile) => {
                "look for a call of abort, or a mistake in unsafe code. Built by rustc without -O \
                 and run on the saved input, it names a get_unchecked that is out of range"
            }
            (Cause::Signal | Cause::CorruptMemory, Native) => {
                &format!("to see the line that is at fault in C or C++, {USE_SANITIZERS}")
            }
            (Cause::Signal | Cause::CorruptMemory, _) => return None,
        };
        Some(advice.into())
    }

    /// After a `freopen` of a missing file, a read fails. The program may then print anything, crash,
    /// or wait for a digit for ever.
    pub fn on_unread_input(self, verdict: &Verdict) -> String {
        let unread = "it seems that the program has not read its input, which comes on stdin";
        let early = format!("{unread}: look at what runs before its first read");
        let arrays = "and at the size of the arrays, global or local";
        match (verdict, self.language) {
            (Verdict::WrongAnswer { .. }, Native) => format!("{unread}: {FREOPEN}"),
            (Verdict::WrongAnswer { .. }, _) => unread.into(),
            (Verdict::TimeLimit(_), Native) => format!("{early}. Or else, {FREOPEN}"),
            (Verdict::RuntimeError(_), Native) => {
                format!("{early}, {arrays}. Or else, {FREOPEN}")
            }
            (Verdict::MemoryLimit(_), _) | (Verdict::RuntimeError(_), RustFile) => {
                format!("{early}, {arrays}")
            }
            _ => early,
        }
    }

    fn on_a_capped_stack(self) -> String {
        let stack = match self.language {
            RustFile => "stack_size",
            Native => &format!("stack. In C or C++ without deep recursion, {USE_SANITIZERS}"),
            _ => "stack",
        };
        format!(
            "the real judge gives deep recursion more room: recurse in a thread with a large {stack}"
        )
    }

    fn on_no_flush(self) -> Option<String> {
        let in_rust = match self.language {
            RustFile => return None, // `println!` flushes, and the verdict names the other causes.
            Native | RustUnderCargo => {
                ". In Rust, remove #[fastout] instead: no flush reaches its buffer"
            }
            _ => "",
        };
        Some(format!("flush after each line{in_rust}"))
    }

    fn on_no_output(self) -> String {
        let suspects = match self.language {
            RustFile => "or a buffer that is not flushed, as before process::exit",
            Native => "a freopen that was left in, or a buffer that is not flushed",
            _ => "output that goes to a file, or a buffer that is not flushed",
        };
        format!("nothing was printed: look for an early return, {suspects}")
    }

    fn on_debug_output(self) -> String {
        let guard = match self.site {
            Site::AtCoder => ", or only while the environment variable ATCODER is unset",
            Site::Codeforces => "",
        };
        let on_the_define = match (self.site, self.language) {
            (Site::AtCoder, Native) => {
                ". AtCoder defines ONLINE_JUDGE for C++ (here: g++ -DONLINE_JUDGE), but not for Rust"
            }
            (Site::AtCoder, RustFile) => ". AtCoder does not define ONLINE_JUDGE for Rust",
            (Site::Codeforces, Native) => {
                ", or guard it with ONLINE_JUDGE. If you compile the program yourself, define that \
                 too, as with g++ -DONLINE_JUDGE"
            }
            (Site::Codeforces, RustFile) => ", or guard it with #[cfg(not(ONLINE_JUDGE))]",
            _ => "",
        };
        format!("only answers belong on stdout: print debug output to stderr{guard}{on_the_define}")
    }
}

fn on_no_end(may_be_a_search: bool) -> String {
    let search = if may_be_a_search { ", or for a search over all positions" } else { "" };
    format!(
        "on so few vertices, look for a recursion or loop that never ends, such as a walk that \
         returns to its parent{search}. Or else the program needs too much whatever n is, as with a \
         huge array, global or local"
    )
}
