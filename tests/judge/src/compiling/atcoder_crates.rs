//! The crates that AtCoder offers.

use serde::Deserialize;
use std::collections::HashSet;
use std::sync::LazyLock;
use toml::{Table, Value};

pub const LOCK_FILE: &str = include_str!("../../atcoder/pinned-versions.lock");

static LIST: LazyLock<Table> = LazyLock::new(|| {
    toml::from_str(include_str!("../../atcoder/crates.toml")).expect("the list is TOML")
});
static LOCKED: LazyLock<LockFile> =
    LazyLock::new(|| toml::from_str(LOCK_FILE).expect("cargo wrote it"));

#[derive(Clone, Copy, PartialEq)]
pub struct Crate {
    pub package: &'static str,
    /// AtCoder's version, alone or in a table with its features.
    requirement: &'static Value,
}

#[derive(Deserialize)]
struct LockFile {
    #[serde(rename = "package")]
    packages: Vec<Package>,
}

#[derive(Deserialize, PartialEq, Eq, Hash)]
struct Package {
    name: String,
    version: String,
    /// Such as `either`, or `rand_core 0.9.3` where the file has several versions.
    #[serde(default)]
    dependencies: Vec<String>,
}

pub fn all() -> impl Iterator<Item = Crate> {
    LIST.iter().map(|(package, requirement)| Crate { package, requirement })
}

/// These crates, and those of AtCoder's that they bring in. Listed in a manifest, the latter get the
/// features that they have on AtCoder, which a file may use through a re-export.
pub fn with_their_dependencies(crates: &[Crate]) -> impl Iterator<Item = Crate> {
    let mut reached = HashSet::new();
    let mut unvisited: Vec<_> = crates.iter().map(|it| it.locked()).collect();
    while let Some(package) = unvisited.pop() {
        if reached.insert(package) {
            unvisited.extend(LOCKED.dependencies_of(package));
        }
    }
    all().filter(move |it| reached.contains(it.locked()))
}

impl LockFile {
    fn find(&self, name: &str, version: Option<&str>) -> &Package {
        let mut named = self.packages.iter().filter(|it| it.name == name);
        let found = named.find(|it| version.is_none_or(|version| it.version == version));
        found.expect("the lock file is complete")
    }

    fn dependencies_of(&self, package: &Package) -> impl Iterator<Item = &Package> {
        package.dependencies.iter().map(|text| match text.split_once(' ') {
            Some((name, version)) => self.find(name, Some(version)),
            None => self.find(text, None),
        })
    }
}

impl Crate {
    fn locked(self) -> &'static Package {
        LOCKED.find(self.package, Some(self.version()))
    }

    pub fn version(self) -> &'static str {
        let version = self.requirement.get("version").unwrap_or(self.requirement);
        version.as_str().and_then(|text| text.strip_prefix('=')).expect("each crate is pinned")
    }

    pub fn line_in_a_manifest(self) -> String {
        format!("{} = {}", self.package, self.requirement)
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
        let manifest: Table = toml::from_str(include_str!("../../../../Cargo.toml")).unwrap();
        let is_ours = |it: &Crate| manifest["dependencies"].get(it.package) == Some(it.requirement);
        let ours = all().filter(is_ours).map(|it| it.package);
        assert_eq!(ours.collect::<Vec<_>>(), ["itertools", "proconio"]);
    }

    #[test]
    fn a_clone_has_downloaded_all_that_proconio_and_itertools_need() {
        let ours: LockFile = toml::from_str(include_str!("../../../../Cargo.lock")).unwrap();
        let needed = ["either", "proconio-derive", "proc-macro2", "quote", "syn", "unicode-ident"];
        for name in needed {
            assert_eq!(ours.find(name, None).version, LOCKED.find(name, None).version, "{name}");
        }
    }
}
