//! Folders and files for a test to work in.

use std::fs;
use std::path::{Path, PathBuf};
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
