//! The crates that AtCoder offers.

const LIST: &str = include_str!("../../atcoder/crates.toml");
pub const LOCK_FILE: &str = include_str!("../../atcoder/crates.lock");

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
    pub fn name_in_code(self) -> String {
        match self.package {
            "ac-library-rs" => "ac_library".into(),
            package => package.replace('-', "_"),
        }
    }

    /// The clone's own manifest has these too, so they are downloaded already.
    pub fn is_in_the_clone(self) -> bool {
        matches!(self.package, "itertools" | "proconio")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_file_has_each_crate_at_atcoders_version() {
        assert_eq!(all().count(), 68);
        for Crate { package, dependency } in all() {
            let (_, pinned) = dependency.split_once("\"=").unwrap();
            let (version, _) = pinned.split_once('"').unwrap();
            let entry = format!("name = {package:?}\nversion = {version:?}\n");
            assert!(LOCK_FILE.contains(&entry), "{entry}");
        }
    }

    #[test]
    fn the_clone_pins_its_two_as_atcoder_does() {
        let manifest = include_str!("../../../../Cargo.toml");
        let ours = all().filter(|it| it.is_in_the_clone() && manifest.contains(it.dependency));
        assert_eq!(ours.count(), 2);
    }
}
