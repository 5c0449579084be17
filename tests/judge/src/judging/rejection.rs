//! A failure with its input: shrunk, described and saved.

use super::contestant::{Contestant, Failure};
use super::input::Input;
use super::verdict::Verdict;
use crate::game::definition::Game;
use crate::show::section::{section, section_keeping};
use crate::show::shell;
use crate::tree::board::{Board, total_size};
use crate::tree::shrink::shrink;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// Marks of the line of a crash report that names the cause.
const HEADLINES: [&str; 5] = ["Error", "ERROR", "Exception", "error:", "panicked"];

pub struct Rejection {
    pub input: Input,
    pub failure: Failure,
    /// Where the input came from, and how far it was shrunk.
    pub origin: String,
}

pub struct Saved {
    pub input: PathBuf,
    pub stderr: Option<PathBuf>,
}

impl Rejection {
    /// The smallest input that could be found with the same verdict.
    pub fn shrunk(mut self, contestant: &Contestant) -> Result<Self> {
        let game = contestant.game;
        let verdict = self.failure.fault.verdict;
        let original_size = total_size(&self.input.boards);
        let deadline = Instant::now() + SHRINKING_TIME;
        let mut contestant = contestant.clone();
        contestant.program.deadline = Some(deadline);
        // An input at the very edge of the time limit would not fail again, so demand a margin.
        if verdict == Verdict::TimeLimit {
            contestant.program.limits.time = contestant.program.limits.time.mul_f64(1.25);
        }

        let is_finished = shrink(self.input.boards.clone(), deadline, |boards| {
            if !boards.iter().all(|board| is_legal(game, board)) {
                return Ok(false);
            }
            let input = Input::new(game, boards.to_vec());
            let Some(failure) = contestant.attempt(&input)?.failure else { return Ok(false) };
            let was_cut_short = Instant::now() >= deadline;
            if was_cut_short || failure.fault.verdict != verdict {
                return Ok(false);
            }
            self.input = input;
            self.failure = failure;
            Ok(true)
        })?;

        let size = total_size(&self.input.boards);
        if size < original_size {
            self.origin += &format!(", shrunk from {original_size} vertices to {size}");
        }
        if !is_finished {
            self.origin += &format!(" (shrinking stopped after {SHRINKING_TIME:?})");
        }
        Ok(self)
    }

    pub fn describe(&self) -> String {
        let Self { input, failure, origin } = self;
        let mut report = format!("{}\nfrom {origin}\n", failure.fault);
        if let Some(hint) = &failure.hint {
            report += &format!("hint: {hint}\n");
        }
        report += "\n";
        if let Some(opponent) = failure.opponent {
            let heading = format!("transcript (the judge {})", opponent.habit());
            report += &section(&heading, &failure.output);
            report += &section("winning side", &input.expected_text());
        } else {
            report += &section("input", &input.text);
            report += &section("expected", &input.expected_text());
            report += &section("actual", &failure.output);
        }
        if let Some(stderr) = self.stderr() {
            report += &section_keeping("stderr", stderr, &headline(stderr));
        }
        report
    }

    pub fn save(&self, game: &Game, folder: &Path) -> Result<Saved> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot save the failure in {}", shell::path(folder)))?;
        let sample = self.input.as_sample(game);
        let input = write(folder.join("failure.in"), &sample.input)?;
        write(folder.join("failure.out"), &sample.output)?;
        // It has no dot, because oj refuses a folder with any other extension in it.
        let stderr_file = folder.join("failure-stderr");
        let _ = fs::remove_file(&stderr_file); // An earlier failure's would mislead.
        let stderr = self.stderr().map(|text| write(stderr_file, &format!("{text}\n")));
        Ok(Saved { input, stderr: stderr.transpose()? })
    }

    fn stderr(&self) -> Option<&str> {
        Some(self.failure.stderr.trim()).filter(|text| !text.is_empty())
    }
}

fn is_legal(game: &Game, board: &Board) -> bool {
    (game.allows)(board) && board.size() >= *game.sizes.start()
}

/// Debug output before a long stack trace would hide the cause in the middle. This finds its line
/// and the next, where a Rust panic has its message.
fn headline(stderr: &str) -> Vec<usize> {
    let found = stderr.lines().position(|line| HEADLINES.iter().any(|mark| line.contains(mark)));
    found.map_or(Vec::new(), |index| vec![index, index + 1])
}

fn write(file: PathBuf, text: &str) -> Result<PathBuf> {
    fs::write(&file, text).with_context(|| format!("cannot save {}", shell::path(&file)))?;
    Ok(file)
}
