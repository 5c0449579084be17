//! Reads the pairs below a folder of samples. A file that would not be run fails the test.

use super::PROBLEMS;
use super::sample_files::{self, is_ignored};
use itertools::Itertools;
use std::fs;
use std::path::Path;

pub struct Sample {
    /// What a failure calls it.
    pub name: String,
    pub input: String,
    pub output: String,
}

pub fn pairs_below(folder: &Path) -> Vec<Sample> {
    let files = sample_files::below(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let lone = files.inputs.iter().filter(|input| !input.with_extension("out").is_file());
    let halves = files.strays.iter().chain(lone).collect_vec();
    assert!(
        halves.is_empty(),
        "{:?}: not half of a pair NAME.in, NAME.out",
        halves.iter().format(", ")
    );
    assert!(!files.inputs.is_empty(), "{folder:?} has no samples");
    files.inputs.iter().map(|input| pair(input)).collect()
}

pub fn pair(input: &Path) -> Sample {
    let output = read(&input.with_extension("out"));
    Sample { name: format!("{input:?}"), input: read(input), output }
}

/// Those that a user has added to a clone, each by a file in `src/bin` and a folder in `samples`.
pub fn other_problems(clone: &Path) -> Vec<String> {
    let folders = fs::read_dir(clone.join("samples")).unwrap().map(|entry| entry.unwrap().path());
    let mut problems = Vec::new();
    for folder in folders.filter(|folder| !is_ignored(folder)).sorted() {
        let problem = folder.file_name().unwrap().to_string_lossy();
        if !PROBLEMS.contains(&&*problem) {
            let source = format!("src/bin/{problem}.rs");
            let has_source = clone.join(&source).exists();
            assert!(has_source, "{folder:?} is no problem's folder: {source:?} is missing");
            problems.push(problem.into());
        }
    }
    problems
}

/// A judge's input has no byte order mark, so a solution gets none.
fn read(file: &Path) -> String {
    let bytes = fs::read(file).unwrap_or_else(|error| panic!("cannot read {file:?}: {error}"));
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.into()
}
