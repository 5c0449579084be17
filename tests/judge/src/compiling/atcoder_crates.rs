//! The crates that AtCoder offers.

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

impl Crate {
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
