//! Advice for failures that come from how a program was started, and not from its logic.

use super::verdict::Verdict;
use crate::run::program::Finished;
use crate::run::protocol::End;
use std::ffi::OsString;
use std::path::Path;

const TABLE: &str = "the table of languages in docs/judge.md";

/// What a runtime prints when its own stack is full, and the cure.
const OVERFLOWS: [(&str, &str); 4] = [
    ("StackOverflowError", "Java has a stack limit of its own: run java -Xss256m -Xmx128m"),
    ("Maximum call stack size", "Node has a stack limit of its own: run node --stack-size=200000"),
    ("RecursionError", "Python limits recursion: call sys.setrecursionlimit, well above N"),
    (RUST_OVERFLOW, "the stack overflowed, and a thread has only the size that it asks for"),
];
const RUST_OVERFLOW: &str = "has overflowed its stack";

/// A remark for the verdict's own line, if the crash may be this system's fault.
pub fn stack_remark(finished: &Finished) -> Option<String> {
    let End::Crash { may_be_overflow, .. } = finished.report.end else { return None };
    if !may_be_overflow && !finished.stderr.contains(RUST_OVERFLOW) {
        return None;
    }
    if cfg!(windows) {
        return Some("the stack was capped at the size that it was linked with, often 1 MB".into());
    }
    let megabytes = finished.report.stack_cap? as f64 / f64::from(1 << 20);
    Some(format!("the stack was capped at {} MB by this system", (megabytes * 10.0).round() / 10.0))
}

pub fn hint(verdict: Verdict, command: &[OsString], finished: &Finished) -> Option<String> {
    let stderr = &finished.stderr;
    let is_over_a_limit = matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    if stack_remark(finished).is_some() {
        return Some(format!("the real judge gives deep recursion more room; see {TABLE}"));
    }
    if let Some((_, cure)) = OVERFLOWS.iter().find(|(message, _)| stderr.contains(message)) {
        return Some(format!("{cure}; see {TABLE}"));
    }
    if verdict == Verdict::MemoryLimit && runs(command, "java") {
        return Some(format!(
            "Java collects late unless its heap is capped: -Xmx128m; see {TABLE}"
        ));
    }
    // Cargo prints "Running" when it has finished compiling, unless it is told to be quiet.
    if is_over_a_limit && runs(command, "cargo") && !stderr.contains("Running") {
        let advice = "build first, with cargo build --release, and give the path of the binary";
        return Some(format!("cargo may still have been compiling: {advice}"));
    }
    None
}

fn runs(command: &[OsString], name: &str) -> bool {
    command.first().is_some_and(|program| Path::new(program).file_stem() == Some(name.as_ref()))
}
