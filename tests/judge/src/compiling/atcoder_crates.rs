//! The crates that AtCoder offers.

use std::collections::HashSet;

const LIST: &str = include_str!("../../atcoder/crates.toml");
pub const LOCK_FILE: &str = include_str!("../../atcoder/pinned-versions.lock");

#[derive(Clone, Copy, PartialEq)]
pub struct Crate {
    pub package: &'static str,
    /// Its line in a manifest, with AtCoder's version and features.
    pub dependency: &'static str,
}

pub fn all() -> impl Iterator<Item = Crate> {
    let lines = LIST.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| Some(Crate { package: line.split_once(" = ")?.0, dependency: line }))
}

/// These crates, and those of AtCoder's that they bring in. Listed in a manifest, the latter get the
/// features that they have on AtCoder, which a file may use through a re-export.
pub fn with_their_dependencies(crates: &[Crate]) -> impl Iterator<Item = Crate> {
    let mut reached = HashSet::new();
    let mut unvisited: Vec<_> = crates.iter().map(|it| it.entry()).collect();
    while let Some(entry) = unvisited.pop() {
        if reached.insert(entry) {
            unvisited.extend(dependencies_in(entry));
        }
    }
    all().filter(move |it| reached.contains(it.entry()))
}

/// The lock file's lines on a package. It gives a version only where it has several.
fn entry_of(package: &str, version: Option<&str>) -> &'static str {
    let version = version.map(|it| format!("version = {it:?}\n")).unwrap_or_default();
    let start = format!("name = {package:?}\n{version}");
    let mut entries = LOCK_FILE.split("[[package]]\n");
    entries.find(|entry| entry.starts_with(&start)).expect("the lock file is complete")
}

/// Each has a line such as ` "either",` or ` "rand_core 0.9.3",`.
fn dependencies_in(entry: &str) -> impl Iterator<Item = &'static str> {
    let listed = entry.lines().filter_map(|line| line.strip_prefix(" \"")?.strip_suffix("\","));
    listed.map(|text| match text.split_once(' ') {
        Some((package, version)) => entry_of(package, Some(version)),
        None => entry_of(text, None),
    })
}

impl Crate {
    fn entry(self) -> &'static str {
        entry_of(self.package, Some(self.version()))
    }

    pub fn version(self) -> &'static str {
        let pinned = self.dependency.split('"').find_map(|text| text.strip_prefix('='));
        pinned.expect("each crate is pinned")
    }

    pub fn name_in_code(self) -> String {
        match self.package {
            "ac-library-rs" => "ac_library".into(),
            package => package.replace('-', "_"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_file_has_each_crate_at_atcoders_version() {
        assert_eq!(all().count(), 68);
        for it in all() {
            let entry = format!("name = {:?}\nversion = {:?}\n", it.package, it.version());
            assert!(LOCK_FILE.contains(&entry), "{entry}");
        }
    }

    #[test]
    fn a_crate_brings_in_only_what_it_needs_at_atcoders_version() {
        let brought_by = |package| {
            let named: Vec<_> = all().filter(|it| it.package == package).collect();
            with_their_dependencies(&named).map(|it| it.package).collect::<Vec<_>>()
        };
        assert_eq!(brought_by("proconio"), ["proconio"]);
        assert_eq!(brought_by("rand_chacha"), ["getrandom", "rand_chacha", "rand_core"]);
        assert!(!brought_by("im-rc").contains(&"rand_xoshiro"), "it has an older one");
        assert_eq!(with_their_dependencies(&all().collect::<Vec<_>>()).count(), 68);
    }

    #[test]
    fn the_clone_pins_proconio_and_itertools_as_atcoder_does() {
        let manifest = include_str!("../../../../Cargo.toml");
        let ours = all().filter(|it| manifest.contains(it.dependency)).map(|it| it.package);
        assert_eq!(ours.collect::<Vec<_>>(), ["itertools", "proconio"]);
    }

    #[test]
    fn a_clone_has_downloaded_all_that_proconio_and_itertools_need() {
        let of_the_clone = include_str!("../../../../Cargo.lock");
        let needed = ["either", "proconio-derive", "proc-macro2", "quote", "syn", "unicode-ident"];
        for package in needed {
            let start = format!("name = {package:?}\n");
            let entry = |lock_file: &'static str| lock_file.split_once(&start)?.1.lines().next();
            assert_eq!(entry(of_the_clone), entry(LOCK_FILE), "{package}");
        }
    }
}
