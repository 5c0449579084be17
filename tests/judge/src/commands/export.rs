//! `export`: writes the inputs of `test` as pairs of files, for other tools.

use super::arguments::{DEFAULT_SEED, problem};
use super::status::SUCCESS;
use crate::game::definition::Game;
use crate::judging::stages::Stage;
use crate::project::surroundings::Surroundings;
use crate::show::stdout::print;
use crate::show::{progress, shell};
use anyhow::{Context, Result, bail};
use indicatif::HumanBytes;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem())]
    problem: &'static Game,
    /// Where the files go; it is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The same as for test
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub fn run(options: &Options, surroundings: &Surroundings) -> Result<u8> {
    let game = options.problem;
    let folder = &options.folder;
    let stages = Stage::all(game, surroundings, options.seed)?;

    // All names are checked first, so that a refusal leaves the folder as it was.
    let stems = stems(game, &stages, folder)?;
    let mut files = stems.iter().flat_map(|stem| ["in", "out"].map(|it| stem.with_extension(it)));
    if let Some(file) = files.find(|file| file.symlink_metadata().is_ok()) {
        bail!(
            "{} exists, and export overwrites nothing; choose another folder",
            shell::path(&file)
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shell::path(folder)))?;

    let bar = progress::bar(stems.len());
    let mut unused_stems = stems.iter();
    let mut bytes = 0;
    for stage in &stages {
        for (input, stem) in stage.inputs(game)?.iter().zip(&mut unused_stems) {
            bytes += write_new(&stem.with_extension("in"), &input.text)?;
            bytes += write_new(&stem.with_extension("out"), &input.expected_text())?;
            bar.set_message(HumanBytes(bytes).to_string());
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let place = shell::path(folder);
    print(&format!("exported {} pairs to {place}, {} in all\n", stems.len(), HumanBytes(bytes)))?;
    Ok(SUCCESS)
}

/// A path without an extension for each input, numbered so that they sort in the order of `test`.
fn stems(game: &Game, stages: &[Stage], folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for stage in stages {
        let count = if let Stage::Generated(_) = stage { 1 } else { stage.inputs(game)?.len() };
        names.extend(std::iter::repeat_n(file_name(&stage.title()), count));
    }
    let width = names.len().to_string().len();
    let numbered = names.iter().zip(1..).map(|(name, number)| format!("{number:0width$}-{name}"));
    Ok(numbered.map(|name| folder.join(name)).collect())
}

/// Only letters, digits and hyphens, which every tool and system takes.
fn file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

fn write_new(file: &Path, text: &str) -> Result<u64> {
    let written = File::create_new(file).and_then(|mut new| new.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", shell::path(file)))?;
    Ok(text.len() as u64)
}
