//! Folders and files for a test to work in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

/// A temporary folder that holds these files.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// A folder that stays from one run of the tests to the next, with all that is built there.
pub fn lasting_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// In the place of the user's, which no test touches.
pub fn cache_directory() -> PathBuf {
    lasting_folder("cache")
}

/// All files and folders below `folder`, hidden ones too.
pub fn all_below(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().into_path()).collect()
}

/// A shell writes it. A file that this process writes may still be open in another test's fork, and
/// then does not start.
#[cfg(unix)]
pub fn write_executable(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"printf %s "$2" > "$1" && chmod +x "$1""#, "sh"]).arg(file).arg(text);
    assert!(shell.status().unwrap().success());
}

pub fn write_with_an_old_date(file: &Path, text: &str) {
    fs::write(file, text).unwrap();
    let in_2020 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000);
    File::options().write(true).open(file).unwrap().set_modified(in_2020).unwrap();
}
