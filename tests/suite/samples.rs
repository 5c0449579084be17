//! Every `samples/PROBLEM/NAME.in` must give `NAME.out`.

use crate::common::{Outcome, PROBLEMS, binary, root};
use assert_cmd::Command;
use std::fs;
use std::path::Path;

/// One complaint for each file in `folder` that `program` fails, or that is not half of a pair.
pub fn complaints(program: &Path, folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let files: Vec<_> = visible.map(|entry| entry.path()).collect();
    if files.is_empty() {
        return vec![format!("{}: no samples", folder.display())];
    }
    let check = |file: &Path| match file.extension().and_then(|extension| extension.to_str()) {
        Some("out") if file.with_extension("in").exists() => Ok(()),
        Some("in") if file.with_extension("out").exists() => {
            let saved = fs::read(file.with_extension("out")).unwrap();
            let expected = encoding_rs::UTF_8.decode(&saved).0; // Follows a byte order mark.
            let got = Outcome::of(&mut Command::new(program), fs::read(file).unwrap());
            let same = got.stdout.split_whitespace().eq(expected.split_whitespace());
            let right = same && got.status == Some(0);
            right.then_some(()).ok_or_else(|| format!("expected {expected:?}, got {got:?}"))
        }
        _ => Err("not half of a pair NAME.in, NAME.out".into()),
    };
    let complain = |file: &_| check(file).err().map(|why| format!("{}: {why}", file.display()));
    files.iter().filter_map(|file| complain(file)).collect()
}

#[test]
fn every_sample_gets_its_answer() {
    let check = |problem| complaints(&binary(problem), &root().join("samples").join(problem));
    let complaints = PROBLEMS.map(check).concat();
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}

#[test]
fn a_dropped_in_pair_is_compared_by_tokens_and_named_when_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    let check = || complaints(&binary("agc014d"), folder.path()).concat();
    let save = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    assert!(check().ends_with("no samples"));
    save("mine.in", "2\n1 2\n");
    assert!(check().contains("mine.in: not half of a pair"));
    save("mine.out", "First\n");
    assert!(check().contains("mine.in: expected \"First\\n\""));
    save("mine.out", "\u{FEFF} Second\r\n\r\n");
    assert_eq!(check(), "");
}
