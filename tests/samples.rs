//! Each `samples/PROBLEM/NAME.in` must make `src/bin/PROBLEM.rs` print `NAME.out`, token by token.

use assert_cmd::Command;
use std::env::{consts::EXE_SUFFIX, current_exe};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[test]
fn every_sample_gets_its_answer() {
    for folder in entries(Path::new("samples")).into_iter().filter(|path| path.is_dir()) {
        let problem = folder.file_name().unwrap().to_string_lossy();
        let source = format!("src/bin/{problem}.rs");
        assert!(Path::new(&source).exists(), "{folder:?} has no binary: {source:?} is missing");
        // Cargo puts the binaries one folder above this test's own executable.
        let name = format!("{problem}{EXE_SUFFIX}");
        let binary = current_exe().unwrap().parent().unwrap().with_file_name(name);

        let files: Vec<_> =
            entries(&folder).into_iter().filter(|f| f.extension().is_some()).collect();
        assert!(!files.is_empty(), "{folder:?} has no samples");
        for file in files {
            check(&binary, &file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        }
    }
}

fn check(binary: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let pair = ["in", "out"].map(|extension| file.with_extension(extension));
    if !pair.iter().any(|half| half == file) || !pair.iter().all(|half| half.exists()) {
        return Err("not half of a pair NAME.in, NAME.out".into());
    }
    let [input, answer] = pair;
    if file == input {
        let saved = fs::read(answer)?;
        let (expected, ..) = encoding_rs::UTF_8.decode(&saved); // Follows a byte order mark.
        let run =
            Command::new(binary).pipe_stdin(input)?.timeout(Duration::from_secs(60)).output()?;
        let found = String::from_utf8_lossy(&run.stdout);
        if !run.status.success() || !found.split_whitespace().eq(expected.split_whitespace()) {
            return Err(format!("expected {expected:?}, got {run:?}").into());
        }
    }
    Ok(())
}

/// What a folder holds, without hidden files.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let visible = all.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path()).collect()
}
