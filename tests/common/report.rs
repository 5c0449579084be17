//! Fails a test with the name of each failing sample.

use super::PROBLEMS;
use super::run::Fault;
use super::samples::Sample;

/// Only one hang is waited for.
#[track_caller]
pub fn assert_each_passes(
    problem: &str,
    samples: &[Sample],
    check: impl Fn(&Sample) -> Result<(), Fault>,
) {
    let mut report = String::new();
    for sample in samples {
        if let Err(fault) = check(sample) {
            report += &format!("{}: {}\n\n", sample.name, fault.text);
            if fault.is_hang {
                break;
            }
        }
    }
    assert!(report.is_empty(), "{report}{}", pointer_to_the_judge(problem));
}

/// A file may fail here and still be right as its judge builds it.
fn pointer_to_the_judge(problem: &str) -> String {
    if !PROBLEMS.contains(&problem) {
        return String::new();
    }
    format!("To build and test the file as its online judge does: cargo judge test {problem}\n")
}
