//! The report on a failure.

use super::clues::Clue;
use super::contestant::{Contestant, Failure};
use super::hints;
use super::history::Chance;
use super::input::Input;
use super::outline::outline;
use super::trial::Finding;
use crate::run::protocol::{Exit, Limits, Usage};
use crate::run::stderr::MOST_KEPT;
use crate::show::count::{counted, in_seconds};
use crate::show::section::{Extent, LINES_AT_EACH_END, section, section_of};
use crate::tree::board::{Board, total_size};
use indicatif::HumanCount;
use itertools::Itertools;

/// With the notes before it and the figures and commands after it, a report then fits 90 lines.
const MOST_LINES: usize = 80;
const MOST_OUTLINES: usize = 2;
/// Marks of the line of a crash report that names the cause.
const HEADLINES: [&str; 5] = ["Error", "ERROR", "Exception", "error:", "panicked"];
const SHRINKING_STOPPED: &str =
    "shrinking stopped at its limit of work: a smaller input may fail too";
const RENUMBERED: &str =
    "renumbered along the tree: the original input has other labels, or another order of edges";
const WITHOUT_JOBS: &str = "the other jobs may be the cause: test without --jobs";

pub struct Report {
    pub input: Input,
    pub failure: Failure,
    pub chance: Option<Chance>,
    pub is_shrinking_unfinished: bool,
    pub clues: Vec<Clue>,
    pub may_be_the_jobs: bool,
    origin: String,
    /// How the input differs from the one that `origin` names.
    changes: Vec<String>,
    within_the_limit: Option<Usage>,
}

impl Report {
    pub fn new(input: Input, origin: &str, finding: Finding) -> Self {
        Self {
            input,
            failure: finding.failure,
            chance: None,
            is_shrinking_unfinished: false,
            clues: Vec::new(),
            may_be_the_jobs: false,
            origin: origin.into(),
            changes: Vec::new(),
            within_the_limit: finding.within_the_limit,
        }
    }

    pub fn replace_input(&mut self, simpler: Input, failure: Failure) {
        self.changes = changes(&self.input.boards, &simpler.boards);
        self.input = simpler;
        self.failure = failure;
    }

    pub fn describe(&self, contestant: &Contestant) -> String {
        let mut text = self.failure.verdict.to_string();
        if let Some(cap) = hints::stack_cap(&self.failure.run) {
            text += &format!("; the stack was capped at {cap}");
        }
        text += &format!("\nfrom {}\n", self.origin);
        for remark in self.remarks(contestant.program.limits) {
            text += &format!("{remark}\n");
        }
        for hint in hints::hints(&self.failure, contestant, &self.input) {
            text += &format!("hint: {hint}\n");
        }
        text.push('\n');
        if self.input.is_large() {
            text += &self.outlines();
        }
        let room = MOST_LINES.saturating_sub(text.lines().count());
        let ever_shorter = (1..=LINES_AT_EACH_END).rev().map(|ends| self.sections(ends));
        let fitting = ever_shorter.find_or_last(|sections| sections.lines().count() <= room);
        text + &fitting.unwrap_or_default()
    }

    /// How the input was found, what the failure depends on, and whether it will come again.
    pub fn remarks(&self, limits: Limits) -> Vec<String> {
        let mut remarks = self.changes.clone();
        if self.is_shrinking_unfinished {
            remarks.push(SHRINKING_STOPPED.into());
        }
        if self.input.is_large() && self.input.boards.len() > 1 {
            remarks.push(sizes_of_the_cases(&self.input.boards));
        }
        remarks.extend(self.clues.iter().map(Clue::to_string));
        if let Some(usage) = self.within_the_limit {
            remarks.push(format!("alone, the same input passed: {}", figures("", usage, limits)));
        }
        if let Some(chance) = self.chance {
            let evidence = match chance.has_shown_input_passed {
                true => "this input has both passed and failed",
                false => "this input failed each time, but another one has both passed and failed",
            };
            let failures = HumanCount(chance.failures);
            let runs = HumanCount(chance.runs);
            remarks.push(format!("{evidence}: the program may fail at random"));
            remarks.push(format!(
                "it failed in {failures} of {runs} runs, over all inputs that it got"
            ));
        }
        if self.may_be_the_jobs {
            remarks.push(WITHOUT_JOBS.into());
        }
        remarks
    }

    /// Of the case whose answer is wrong, and of one that holds over a third of the vertices.
    fn outlines(&self) -> String {
        let boards = &self.input.boards;
        let wrong = self.failure.verdict.wrong_case();
        let size = total_size(boards);
        let large = boards.iter().positions(|board| 3 * board.size() > size);
        let mut text = String::new();
        for case in wrong.into_iter().chain(large).unique().take(MOST_OUTLINES).sorted() {
            let heading = match boards.len() {
                1 => "outline".into(),
                cases => format!("outline of case {} of {cases}", case + 1),
            };
            text += &section(&heading, &outline(&boards[case]), LINES_AT_EACH_END, &[]);
        }
        text
    }

    /// What the program was given, and what it printed, each with `ends` lines at either end.
    fn sections(&self, ends: usize) -> String {
        let is_large = self.input.is_large();
        // A small input has no outline, so none of it may go.
        let ends_of_the_input = if is_large { ends } else { LINES_AT_EACH_END };
        let expected = self.input.expected_text();
        let mut text = String::new();
        if let Some(dialogue) = &self.failure.dialogue {
            let heading = format!("transcript (the judge {})", dialogue.opponent.habit());
            let lines_of_the_tree = 0..self.input.text.lines().count();
            let kept = if is_large { Vec::new() } else { lines_of_the_tree.collect() };
            text += &section(&heading, &dialogue.transcript, ends_of_the_input, &kept);
            text += &section("winning side", &expected, ends, &[]);
        } else {
            text += &section("input", &self.input.text, ends_of_the_input, &[]);
            // Output that a time limit cuts off ends where a buffer did, not where the time went.
            if !(is_large && self.failure.verdict.is_time_limit()) {
                text += &section("expected", &expected, ends, &[]);
                text += &stdout_section(&self.failure, ends);
            }
        }
        text + &stderr_section(&self.failure, ends)
    }
}

fn changes(before: &[Board], after: &[Board]) -> Vec<String> {
    let [old_size, size] = [before, after].map(total_size);
    if size < old_size {
        return vec![format!("shrunk from {old_size} vertices to {size}")];
    }
    let mut changes = Vec::new();
    let [old_whites, whites] = [before, after].map(|it| it.iter().flat_map(Board::marks).count());
    if whites < old_whites {
        let old_whites = counted(old_whites, "white vertex", "white vertices");
        changes.push(format!("shrunk from {old_whites} to {whites}"));
    }
    if before.iter().zip(after).any(|(old, new)| old.edges != new.edges) {
        changes.push(RENUMBERED.into());
    }
    changes
}

fn sizes_of_the_cases(boards: &[Board]) -> String {
    let sizes = boards.iter().map(Board::size);
    let smallest = sizes.clone().min().unwrap_or(0);
    let largest = sizes.max().unwrap_or(0);
    let from = if smallest < largest { format!("{smallest} to ") } else { String::new() };
    let to = counted(largest, "vertex", "vertices");
    format!("the input has {} cases, of {from}{to} each", boards.len())
}

fn stdout_section(failure: &Failure, lines_at_each_end: usize) -> String {
    let extent = if failure.run.exit == Exit::Flooded { Extent::MaybeCut } else { Extent::Whole };
    section_of(extent, "actual", &failure.run.stdout, lines_at_each_end, &[])
}

/// Empty if the program wrote nothing there.
pub fn stderr_section(failure: &Failure, lines_at_each_end: usize) -> String {
    let Some(stderr) = failure.stderr() else { return String::new() };
    let extent =
        if failure.run.stderr.len() > MOST_KEPT { Extent::MaybeCut } else { Extent::Whole };
    section_of(extent, "stderr", stderr, lines_at_each_end, &headline(stderr))
}

/// Time and memory beside their limits, each after `prefix`.
pub fn figures(prefix: &str, usage: Usage, limits: Limits) -> String {
    let limit = in_seconds(limits.time);
    let time = format!("{:.3}s of {limit}s ({})", usage.time.as_secs_f64(), usage.clocks());
    let memory = format!("{:.1} MB of {} MB", usage.megabytes(), limits.bytes >> 20);
    format!("{prefix}time {time}, {prefix}memory {memory}")
}

/// Debug output before a long stack trace would hide the cause in the middle. This finds its line
/// and the next, where a Rust panic has its message.
fn headline(stderr: &str) -> Vec<usize> {
    let found = stderr.lines().position(|line| HEADLINES.iter().any(|mark| line.contains(mark)));
    found.map_or(Vec::new(), |index| vec![index, index + 1])
}

#[cfg(test)]
mod tests;
