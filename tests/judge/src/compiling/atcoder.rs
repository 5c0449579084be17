//! AtCoder's build: a release build by cargo, with those of its crates that the file names.

use super::atcoder_crates::{self, Crate};
use super::build::Build;
use super::cargo::{self, cargo};
use super::rust::Rust;
use super::submission::Submission;
use crate::definition::game::Site;
use crate::show::escape::printable;
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const PLACE: &str = "main.rs";
/// These go on the command line, where they overrule the user's own configuration of cargo.
const PROFILE: [&str; 4] =
    ["opt-level=3", "lto=true", "debug-assertions=false", "overflow-checks=false"];

/// Works in `folder`, and compiles the crates in `target`. A file that does not compile is no error
/// here: the build has its messages.
///
/// All of AtCoder's crates would take minutes to build. So the file starts with none, and gets those
/// that the compiler misses. Unlike a search of the text, it can tell a variable from a crate.
pub fn build(submission: &Submission, rust: &Rust, folder: &Path, target: &Path) -> Result<Build> {
    let renaming = submission.copy_to(folder, PLACE)?;
    let package = Package { rust, folder, target, renaming };
    let mut crates = Vec::new();
    loop {
        let mut build = package.build(&crates)?;
        let wanted = missed_by(&build).filter(|it| !crates.contains(it)).collect_vec();
        if wanted.is_empty() {
            let lacking = build.missing_crates().next().map(printable);
            if let Some(name) = lacking {
                build.add_hint(&format!("AtCoder has no crate named {name}"));
            }
            return Ok(build);
        }
        crates.extend(wanted);
    }
}

fn missed_by(build: &Build) -> impl Iterator<Item = Crate> {
    let unresolved = build.errors.iter().flat_map(|error| &error.unresolved).collect_vec();
    atcoder_crates::all().filter(move |it| unresolved.contains(&&it.name_in_code()))
}

fn names(crates: &[Crate]) -> String {
    crates.iter().map(|it| it.package).join(", ")
}

/// A package of one file.
struct Package<'a> {
    rust: &'a Rust,
    folder: &'a Path,
    target: &'a Path,
    /// The flag that gives the file its own name.
    renaming: String,
}

impl Package<'_> {
    fn build(&self, crates: &[Crate]) -> Result<Build> {
        self.write_manifest(crates)
            .with_context(|| format!("cannot write into {}", shell::path(self.folder)))?;
        let new = crates.iter().copied().filter(|&it| !self.mark_of(it).exists()).collect_vec();
        if !new.is_empty() {
            note(&format!("compiling AtCoder's {}; the first build takes longer", names(&new)));
        }

        let build = self.run_cargo()?;
        let has_reached_the_compiler = build.executable.is_some() || !build.errors.is_empty();
        if has_reached_the_compiler {
            for it in new {
                let _ = fs::write(self.mark_of(it), ""); // Without it, only the note comes again.
            }
        } else if !crates.is_empty() && !cargo::has_downloaded_all(self.folder, &self.rust.host)? {
            let needed = names(crates);
            bail!("the download of crates failed; the build needs {needed}\n{}", build.messages());
        }
        Ok(build)
    }

    /// An empty file, which says that this Rust has compiled the crate.
    fn mark_of(&self, compiled: Crate) -> PathBuf {
        self.target.join(format!("has-{}-for-{}", compiled.package, self.rust.release))
    }

    fn write_manifest(&self, crates: &[Crate]) -> io::Result<()> {
        // Under a name of its own, cargo cannot take one file's executable for another's.
        let name = format!("main-{}", self.folder.file_name().unwrap_or_default().display());
        let dependencies = crates.iter().map(|it| it.dependency).join("\n");
        let manifest = format!(
            "package = {{ name = \"main\", edition = \"2024\" }}\n\
             bin = [{{ name = {name:?}, path = {PLACE:?} }}]\n\
             [workspace]\n\
             [dependencies]\n\
             {dependencies}\n"
        );
        fs::write(self.folder.join("Cargo.toml"), manifest)?;
        fs::write(self.folder.join("Cargo.lock"), atcoder_crates::LOCK_FILE)
    }

    fn run_cargo(&self) -> Result<Build> {
        let mut cargo = cargo("rustc", self.folder);
        cargo.args(["--release", "--target", &self.rust.host]);
        cargo.args(PROFILE.map(|setting| format!("--config=profile.release.{setting}")));
        cargo.env("CARGO_TARGET_DIR", self.target).env("CARGO_BUILD_BUILD_DIR", self.target);
        // Of all the places that cargo takes flags from, this one displaces the others.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=atcoder");
        Site::AtCoder.variable().apply_to(&mut cargo);
        let for_the_file = [self.renaming.as_str()].into_iter().chain(self.rust.stack_flag());
        cargo::build(cargo, &for_the_file.collect_vec())
    }
}
