//! The files in which a failure is saved.

use super::input::Input;
use super::report::Report;
use crate::definition::game::Game;
use crate::definition::reading::from_bytes;
use crate::files::write_together;
use crate::problems::GAMES;
use crate::show::shell;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub const INPUT_FILE: &str = "failure.in";
const ANSWER_FILE: &str = "failure.out";
/// It has no dot, because oj refuses a folder with any other extension in it.
const STDERR_FILE: &str = "failure-stderr";
const ALL_FILES: [&str; 3] = [INPUT_FILE, ANSWER_FILE, STDERR_FILE];

/// Replaces all that an earlier failure left in the folder.
pub fn save(report: &Report, game: &Game, folder: &Path) -> Result<()> {
    let sample = report.input.as_sample(game);
    let mut files = vec![(INPUT_FILE.into(), sample.input), (ANSWER_FILE.into(), sample.output)];
    if let Some(stderr) = report.failure.stderr() {
        files.push((STDERR_FILE.into(), format!("{stderr}\n")));
    }
    write_together(folder, &files, &ALL_FILES)
}

/// The lines that name the saved files.
pub fn places(report: &Report, folder: &Path) -> String {
    let mut lines = format!("saved:   {} and .out\n", shell::path(&folder.join(INPUT_FILE)));
    if report.failure.stderr().is_some() {
        lines += &format!("stderr:  {}\n", shell::path(&folder.join(STDERR_FILE)));
    }
    lines
}

/// For a folder that the user has named, where a file may have our name and be the user's work.
pub fn ensure_replaceable(folder: &Path) -> Result<()> {
    let input = text_of(&folder.join(INPUT_FILE))?;
    let answers = text_of(&folder.join(ANSWER_FILE))?;
    let is_saved = GAMES.iter().any(|game| match input.is_empty() {
        true => answers.is_empty() || are_only_answers(game, &answers),
        false => is_a_saved_pair(game, &input, &answers),
    });
    ensure!(
        is_saved,
        "{} and .out are not a failure as the judge saved it, so they stay: move them, or give \
         --save another folder",
        shell::path(&folder.join(INPUT_FILE))
    );
    Ok(())
}

/// Empty if there is no such file.
fn text_of(file: &Path) -> Result<String> {
    if !file.is_file() {
        return Ok(String::new());
    }
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", shell::path(file)))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn is_a_saved_pair(game: &Game, input: &str, answers: &str) -> bool {
    from_bytes(game, input).is_ok_and(|boards| {
        let sample = Input::new(game, boards).as_sample(game);
        sample.input == input && sample.output == answers
    })
}

/// As is left of a pair whose input was moved away. Numbers are ABC398E's moves.
fn are_only_answers(game: &Game, text: &str) -> bool {
    let is_answer = |token| game.answers.contains(&token);
    let mut tokens = text.split_whitespace();
    tokens.next().is_some_and(is_answer)
        && tokens.all(|it| is_answer(it) || it.parse::<u32>().is_ok())
}
