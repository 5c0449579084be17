//! Holds solutions to the pairs below a folder of samples.

use super::games::check_live;
use super::run::Fault;
use super::sample_files::{self, is_ignored};
use super::solution::{Solution, pointer_to_the_judge};
use itertools::Itertools;
use std::fs;
use std::path::Path;

/// A way to judge a solution on the texts of a `NAME.in` and its `NAME.out`.
pub type Check = fn(&Solution, &str, &str) -> Result<(), Fault>;

/// A sample of ABC398E records one game. A right program may play another, or read in a way that
/// works only if each line arrives in its turn, so then a live game decides.
pub fn piped(solution: &Solution, input: &str, output: &str) -> Result<(), Fault> {
    match solution.check_output(input, output) {
        Err(_) if solution.problem == "abc398e" => live(solution, input, output),
        verdict => verdict,
    }
}

pub fn live(solution: &Solution, input: &str, output: &str) -> Result<(), Fault> {
    check_live(solution, input, output.split_whitespace().next().unwrap_or_default())
}

#[derive(Debug)]
pub struct Complaint {
    pub text: String,
    /// The problem whose solution failed, unless the fault lies with the folder of samples.
    pub problem: Option<String>,
}

impl Complaint {
    fn about_files(text: String) -> Self {
        Self { text, problem: None }
    }
}

/// The complaints about each wanted folder in `samples`, whose name is that of a file in `src/bin`.
pub fn check_folders(
    root: &Path,
    samples: &Path,
    is_wanted: fn(&str) -> bool,
    solution: fn(&str) -> Solution,
) -> Vec<Complaint> {
    let folders = fs::read_dir(samples).unwrap().map(|entry| entry.unwrap().path());
    let mut complaints = Vec::new();
    for folder in folders.filter(|folder| !is_ignored(folder)).sorted() {
        let problem = folder.file_name().unwrap().to_string_lossy();
        if !is_wanted(&problem) {
            continue;
        }
        let source = format!("src/bin/{problem}.rs");
        if root.join(&source).exists() {
            complaints.extend(check_folder(&folder, &solution(&problem), piped));
        } else {
            let text = format!("{folder:?} is no problem's folder: {source:?} is missing");
            complaints.push(Complaint::about_files(text));
        }
    }
    complaints
}

/// A complaint for each failing sample and each stray file. Only one hang is waited for.
pub fn check_folder(folder: &Path, solution: &Solution, check: Check) -> Vec<Complaint> {
    let files = match sample_files::below(folder) {
        Ok(files) => files,
        Err(error) => return vec![Complaint::about_files(format!("{folder:?}: {error}"))],
    };
    let (pairs, lone): (Vec<_>, Vec<_>) =
        files.inputs.iter().partition(|input| input.with_extension("out").is_file());
    let mut complaints = Vec::new();
    for file in files.strays.iter().chain(lone) {
        let text = format!("{file:?}: not half of a pair NAME.in, NAME.out");
        complaints.push(Complaint::about_files(text));
    }
    if pairs.is_empty() {
        complaints.push(Complaint::about_files(format!("{folder:?} has no samples")));
    }
    for input in pairs {
        if let Err(fault) = check_pair(input, solution, check) {
            let text = format!("{input:?}: {}", fault.text);
            complaints.push(Complaint { text, problem: Some(solution.problem.clone()) });
            if fault.is_hang {
                break;
            }
        }
    }
    complaints
}

pub fn check_pair(input: &Path, solution: &Solution, check: Check) -> Result<(), Fault> {
    check(solution, &read(input)?, &read(&input.with_extension("out"))?)
}

/// A judge's input has no byte order mark, so a solution gets none.
fn read(file: &Path) -> Result<String, String> {
    let bytes = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into())
}

#[track_caller]
pub fn assert_no_complaints(complaints: &[Complaint]) {
    let texts = complaints.iter().map(|complaint| &complaint.text).join("\n\n");
    let problems = complaints.iter().filter_map(|complaint| complaint.problem.as_deref());
    let pointers = problems.unique().map(pointer_to_the_judge).join("");
    assert!(complaints.is_empty(), "{texts}\n\n{pointers}");
}
