//! `export`: writes the inputs of `test` as pairs of files, for other tools.

use super::arguments::{DEFAULT_SEED, problem};
use crate::definition::game::Game;
use crate::files::write_together;
use crate::judging::plan::PlannedInput;
use crate::show::count::counted;
use crate::show::shell;
use crate::show::terminal::{print, progress_bar};
use anyhow::{Result, ensure};
use include_dir::Dir;
use indicatif::HumanBytes;
use itertools::Itertools;
use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// Where the files go; it is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The same as for test
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Write only the first K inputs [default: all]
    #[arg(long, value_name = "K")]
    first: Option<NonZero<usize>>,
}

pub fn run(options: &Options, built_in_samples: &'static Dir) -> Result<()> {
    let game = options.problem;
    let folder = &options.folder;
    let plan = PlannedInput::all(game, built_in_samples, options.seed)?;
    // The numbers make the files sort in the order of `test`.
    let width = plan.len().to_string().len();
    let name = |index: usize, extension| {
        format!("{:0width$}-{}.{extension}", index + 1, file_name(&plan[index].title))
    };
    let pair = |index: usize| {
        let input = plan[index].input(game);
        [(name(index, "in"), input.text.clone()), (name(index, "out"), input.expected_text())]
    };
    let exists = |name: &str| folder.join(name).symlink_metadata().is_ok();
    let count = plan.len().min(options.first.map_or(usize::MAX, NonZero::get));

    // A refusal must leave the folder as it was. What an earlier export wrote is no reason for one.
    for index in (0..count).filter(|&it| exists(&name(it, "in")) || exists(&name(it, "out"))) {
        for (name, text) in pair(index) {
            let file = folder.join(&name);
            ensure!(
                !exists(&name)
                    || file.is_file() && fs::read(&file).is_ok_and(|it| it == text.as_bytes()),
                "{} exists with other content, and export overwrites nothing; choose another folder",
                shell::path(&file)
            );
        }
    }
    let mut bytes = 0;
    for index in progress_bar(count).wrap_iter(0..count) {
        let mut files = Vec::from(pair(index));
        bytes += files.iter().map(|(_, text)| text.len() as u64).sum::<u64>();
        files.retain(|(name, _)| !exists(name));
        write_together(folder, &files, &[])?;
    }
    let place = shell::path(folder);
    let pairs = counted(count, "pair", "pairs");
    print(&format!("exported {pairs} to {place}, {} in all\n", HumanBytes(bytes)))
}

/// Only letters, digits and hyphens, which every tool and system takes.
fn file_name(title: &str) -> String {
    title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}
