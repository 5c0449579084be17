//! Builds a solution's file alone, as its online judge does.

use super::atcoder_crates::{self, Crate};
use super::cargo::{Build, has_downloaded_all};
use super::checkout::Checkout;
use crate::definition::game::{Game, Site};
use crate::show::escape::printable;
use crate::show::shell;
use crate::show::terminal::note;
use anyhow::{Context, Result, bail, ensure};
use escargot::CargoBuild;
use itertools::Itertools;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const MOST_BYTES_ON_CODEFORCES: u64 = 64 << 10;
const STAND_IN: &str = "Codeforces has no crates, so it has no proconio. Our cf1110g.rs ends with \
    a stand-in that you can copy: git show HEAD:src/bin/cf1110g.rs";

/// A file that does not compile is no error here: the build has its messages.
pub fn build(checkout: &Checkout, game: &Game, profile: &str) -> Result<Build> {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let folder = checkout.root.join(target).join("pasted").join(game.name);
    let package = Package { checkout, game, profile, folder };
    let _lock = package.paste().with_context(|| package.cannot_paste())?;
    match game.site {
        Site::AtCoder => as_on_atcoder(&package),
        Site::Codeforces => as_on_codeforces(&package),
    }
}

/// All of AtCoder's crates would take minutes to build. So the file first gets the clone's two, and
/// then those that the compiler misses. Unlike a search of the text, the compiler can tell a
/// variable from a crate.
fn as_on_atcoder(package: &Package) -> Result<Build> {
    let mut crates = atcoder_crates::all().filter(|it| it.is_in_the_clone()).collect_vec();
    loop {
        let mut build = package.build("2024", &crates)?;
        let wanted = missed_by(&build).filter(|it| !crates.contains(it)).collect_vec();
        if !wanted.is_empty() {
            note(&format!("adding AtCoder's {}; the first build takes longer", names(&wanted)));
            crates.extend(wanted);
            continue;
        }
        let never_compiled = build.executable.is_none() && build.errors.is_empty();
        if never_compiled && !has_downloaded_all(&package.folder)? {
            bail!(
                "the download of crates failed; the build needs {}\n{}",
                names(&crates),
                build.messages
            );
        }
        if let Some(name) = build.missing_crate().map(printable) {
            build.messages += &format!("\nhint: AtCoder has no crate named {name}");
        }
        return Ok(build);
    }
}

fn missed_by(build: &Build) -> impl Iterator<Item = Crate> {
    let unresolved = build.errors.iter().flat_map(|error| &error.unresolved).collect_vec();
    atcoder_crates::all().filter(move |it| unresolved.contains(&&it.name_in_code()))
}

fn names(crates: &[Crate]) -> String {
    crates.iter().map(|it| it.package).join(", ")
}

/// Codeforces runs a bare `rustc -O`, in either edition. A release build comes to the same.
fn as_on_codeforces(package: &Package) -> Result<Build> {
    let place = package.place();
    let bytes = package.folder.join(&place).metadata()?.len();
    ensure!(
        bytes <= MOST_BYTES_ON_CODEFORCES,
        "{place} has {bytes} bytes, and Codeforces refuses more than 64 KB of source"
    );
    let mut build = package.build("2024", &[])?;
    if build.executable.is_none() {
        let in_2021 = package.build("2021", &[])?;
        if in_2021.executable.is_some() || distance(&in_2021) < distance(&build) {
            build = in_2021;
        }
    }
    if build.missing_crate().is_some() {
        build.messages += &format!("\nhint: {STAND_IN}");
    }
    Ok(build)
}

/// How far a file is from compiling. Errors of syntax weigh most: the wrong edition causes them,
/// and they hide the mistakes that the user must mend.
fn distance(build: &Build) -> (usize, usize) {
    let of_syntax = build.errors.iter().filter(|error| error.code.is_none()).count();
    (of_syntax, build.errors.len())
}

/// A package of one file, below the clone's `target`.
struct Package<'a> {
    checkout: &'a Checkout,
    game: &'a Game,
    profile: &'a str,
    folder: PathBuf,
}

impl Package<'_> {
    /// The copy keeps the file's place, so that the compiler's messages name the user's own file.
    fn place(&self) -> String {
        format!("src/bin/{}.rs", self.game.name)
    }

    /// Copies the file. Returns a lock that keeps other judges out, if there are locks.
    fn paste(&self) -> io::Result<File> {
        fs::create_dir_all(self.folder.join("src/bin"))?;
        let lock = File::create(self.folder.join("in-use"))?;
        let _ = lock.lock();
        let source = fs::read(self.checkout.source(self.game.name))?;
        write_if_changed(&self.folder.join(self.place()), &source)?;
        Ok(lock)
    }

    fn build(&self, edition: &str, crates: &[Crate]) -> Result<Build> {
        self.write_manifest(edition, crates).with_context(|| self.cannot_paste())?;
        let cfg = match self.game.site {
            Site::AtCoder => "atcoder",
            Site::Codeforces => "ONLINE_JUDGE",
        };
        // RUSTFLAGS would displace the clone's own flags, which give Windows the judges' stack.
        let cargo = CargoBuild::new()
            .profile(self.profile)
            .target_dir(self.folder.with_file_name("target"))
            .arg(format!("--config=target.'cfg(all())'.rustflags=['--cfg={cfg}']"))
            .env_remove("RUSTFLAGS");
        Build::run(cargo, &self.folder)
    }

    fn write_manifest(&self, edition: &str, crates: &[Crate]) -> io::Result<()> {
        let name = self.game.name;
        let place = self.place();
        let has_lto = self.game.site == Site::AtCoder;
        let dependencies = crates.iter().map(|it| it.dependency).join("\n");
        let manifest = format!(
            "package = {{ name = {name:?}, edition = {edition:?} }}\n\
             bin = [{{ name = {name:?}, path = {place:?} }}]\n\
             profile.release.lto = {has_lto}\n\
             [workspace]\n\
             [dependencies]\n\
             {dependencies}\n"
        );
        fs::write(self.folder.join("Cargo.toml"), manifest)?;

        // The clone's lock file names versions that are already downloaded.
        let lock_file = if crates.iter().all(|it| it.is_in_the_clone()) {
            fs::read(self.checkout.root.join("Cargo.lock"))?
        } else {
            atcoder_crates::LOCK_FILE.into()
        };
        fs::write(self.folder.join("Cargo.lock"), lock_file)
    }

    fn cannot_paste(&self) -> String {
        format!("cannot paste {} into {}", self.game.name, shell::path(&self.folder))
    }
}

/// Writing an unchanged file would make cargo compile it again.
fn write_if_changed(file: &Path, content: &[u8]) -> io::Result<()> {
    if fs::read(file).is_ok_and(|old| old == content) {
        return Ok(());
    }
    fs::write(file, content)
}
