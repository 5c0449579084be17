//! The files in which a failure is saved.

use super::report::Report;
use crate::definition::game::Game;
use crate::files::write_together;
use crate::show::shell;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const INPUT_FILE: &str = "failure.in";
const ANSWER_FILE: &str = "failure.out";
/// It has no dot, because oj refuses a folder with any other extension in it.
const STDERR_FILE: &str = "failure-stderr";
const ALL_FILES: [&str; 3] = [INPUT_FILE, ANSWER_FILE, STDERR_FILE];

/// Replaces all that an earlier failure left in the folder.
pub fn save(report: &Report, game: &Game, folder: &Path) -> Result<()> {
    let sample = report.input.as_sample(game);
    let mut files = vec![(INPUT_FILE.into(), sample.input), (ANSWER_FILE.into(), sample.output)];
    if let Some(stderr) = report.stderr() {
        files.push((STDERR_FILE.into(), format!("{stderr}\n")));
    }
    write_together(folder, &files, &ALL_FILES)
}

/// The lines that name the saved files.
pub fn places(report: &Report, folder: &Path) -> String {
    let mut lines = format!("saved:   {} and .out\n", shell::path(&folder.join(INPUT_FILE)));
    if report.stderr().is_some() {
        lines += &format!("stderr:  {}\n", shell::path(&folder.join(STDERR_FILE)));
    }
    lines
}

/// A failure that is saved before the verdict, so that it outlives any interrupt.
pub struct ProvisionalSave {
    folder: PathBuf,
    /// Those that had to be made, innermost first.
    new_folders: Vec<PathBuf>,
    before: Vec<SavedFile>,
    after: Vec<SavedFile>,
}

#[derive(PartialEq)]
struct SavedFile {
    name: &'static str,
    content: Vec<u8>,
    date: SystemTime,
}

impl ProvisionalSave {
    pub fn new(report: &Report, game: &Game, folder: &Path) -> Result<Self> {
        let missing = folder.ancestors().take_while(|it| !it.exists());
        let new_folders = missing.map(PathBuf::from).collect();
        let before = saved_files(folder)?;
        save(report, game, folder)?;
        Ok(Self { folder: folder.into(), new_folders, before, after: saved_files(folder)? })
    }

    /// Leaves the folder as it was, unless another judge has saved a failure there since.
    pub fn take_back(self) -> Result<()> {
        if saved_files(&self.folder)? != self.after {
            return Ok(());
        }
        let earlier: Vec<_> = self.before.iter().map(|it| (it.name.into(), &it.content)).collect();
        write_together(&self.folder, &earlier, &ALL_FILES)?;
        for SavedFile { name, date, .. } in &self.before {
            // Some file systems do not let a date be set, and the content is what matters.
            let file = File::options().write(true).open(self.folder.join(name));
            let _ = file.and_then(|file| file.set_modified(*date));
        }
        for folder in self.new_folders {
            let _ = fs::remove_dir(folder); // It stays if it holds anything.
        }
        Ok(())
    }
}

fn saved_files(folder: &Path) -> Result<Vec<SavedFile>> {
    let read = |name| -> io::Result<SavedFile> {
        let file = folder.join(name);
        Ok(SavedFile { name, content: fs::read(&file)?, date: file.metadata()?.modified()? })
    };
    let present = ALL_FILES.into_iter().filter(|name| folder.join(name).is_file());
    let files: io::Result<_> = present.map(read).collect();
    files.with_context(|| format!("cannot read the failure in {}", shell::path(folder)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::scripted::Behaviour::Errs;
    use crate::judging::scripted::report_on_a_path;
    use crate::problems::agc014d::GAME;

    #[test]
    fn taking_back_leaves_no_folder_that_was_made_for_it() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("target/judge");
        let save = ProvisionalSave::new(&report_on_a_path(2, Errs), &GAME, &folder).unwrap();
        assert_eq!(fs::read_to_string(folder.join(INPUT_FILE)).unwrap(), "2\n1 2\n");
        save.take_back().unwrap();
        assert_eq!(fs::read_dir(&root).unwrap().count(), 0);
    }

    #[test]
    fn taking_back_spares_what_another_judge_has_saved_since() {
        let root = tempfile::tempdir().unwrap();
        let ours = ProvisionalSave::new(&report_on_a_path(2, Errs), &GAME, root.path()).unwrap();
        save(&report_on_a_path(3, Errs), &GAME, root.path()).unwrap();
        ours.take_back().unwrap();
        assert_eq!(fs::read_to_string(root.path().join(INPUT_FILE)).unwrap(), "3\n1 2\n2 3\n");
    }
}
