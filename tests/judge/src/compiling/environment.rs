//! The variables that a pasted file and its tools get. All others of the user's stay outside, as
//! `LOCAL` or `RUST_MIN_STACK` would change the program.

use crate::definition::game::Site;
use crate::run::program::Variable;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

pub type Variables = Vec<(OsString, OsString)>;

// In these lists, a final * stands for any text. Letter case does not count.
#[cfg(unix)]
const TO_RUN: &[&str] = &["PATH", "TMPDIR"];
#[cfg(windows)]
const TO_RUN: &[&str] = &["PATH", "PATHEXT", "TMP", "TEMP", "SystemRoot", "SystemDrive", "windir"];

#[cfg(unix)]
const TO_LINK: &[&str] = &["LD_LIBRARY_PATH", "LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR", "NIX_*"];
#[cfg(windows)]
const TO_LINK: &[&str] =
    &["LIB", "ProgramData", "ProgramFiles*", "VCINSTALLDIR", "VSINSTALLDIR", "VSCMD_*", "ComSpec"];

const TO_FIND_A_MIRROR: &[&str] =
    &["HOME", "USERPROFILE", "CARGO_HOME", "CARGO_REGISTRIES_*", "CARGO_REGISTRY_*"];
const TO_CONNECT: &[&str] = &["CARGO_HTTP_*", "CARGO_NET_*", "HTTP_TIMEOUT", "GIT_*", "SSH_*"];
const OF_A_PROXY: &[&str] =
    &["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_*", "CURL_CA_BUNDLE"];

/// The tools run in other folders, so a relative path in one of these must be made absolute.
const OF_ONE_PATH: &[&str] = &[
    "TMPDIR",
    "TMP",
    "TEMP",
    "HOME",
    "USERPROFILE",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "SDKROOT",
    "DEVELOPER_DIR",
    "CARGO_HTTP_CAINFO",
    "CARGO_HTTP_PROXY_CAINFO",
    "CURL_CA_BUNDLE",
    "SSL_CERT_FILE",
    "GIT_SSL_CAINFO",
    "GIT_SSL_CAPATH",
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_SYSTEM",
    "SSH_AUTH_SOCK",
];
const OF_SEVERAL_PATHS: &[&str] =
    &["PATH", "LD_LIBRARY_PATH", "LIBRARY_PATH", "LIB", "SSL_CERT_DIR"];

/// What its online judge sets, and what the system needs. `home` holds nothing of the user's.
pub fn of_a_program(site: Site, home: &Path) -> Variables {
    let mut variables = the_users(TO_RUN);
    if let Variable { name, value: Some(value) } = site.variable() {
        variables.push((name.into(), value.into()));
    }
    if site == Site::AtCoder {
        variables.push(("LANG".into(), "C.UTF-8".into()));
        variables.push(("HOME".into(), home.into()));
    }
    variables
}

/// The file can read these with `env!`.
pub fn of_rustc(site: Site, home: &Path) -> Variables {
    let no_unstable_features = ("RUSTC_BOOTSTRAP".into(), "-1".into()); // On nightly too.
    [of_a_program(site, home), the_users(TO_LINK), vec![no_unstable_features]].concat()
}

pub fn of_cargo() -> Variables {
    [TO_RUN, TO_LINK, TO_FIND_A_MIRROR, TO_CONNECT, OF_A_PROXY].map(the_users).concat()
}

/// For a tool that inherits the other variables.
pub fn paths() -> Variables {
    [OF_ONE_PATH, OF_SEVERAL_PATHS].map(the_users).concat()
}

fn the_users(patterns: &[&str]) -> Variables {
    let wanted = env::vars_os().filter(|(name, _)| is_among(patterns, name));
    wanted.map(|(name, value)| (name.clone(), with_absolute_paths(&name, value))).collect()
}

/// An empty path stays empty, as it often means "not set".
fn with_absolute_paths(name: &OsStr, value: OsString) -> OsString {
    let absolute = |path: PathBuf| path::absolute(&path).unwrap_or(path);
    if is_among(OF_ONE_PATH, name) {
        absolute(value.into()).into()
    } else if is_among(OF_SEVERAL_PATHS, name) {
        env::join_paths(env::split_paths(&value).map(absolute)).unwrap_or(value)
    } else {
        value
    }
}

fn is_among(patterns: &[&str], name: &OsStr) -> bool {
    name.to_str().is_some_and(|name| patterns.iter().any(|pattern| fits(name, pattern)))
}

fn fits(name: &str, pattern: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(start) => name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start)),
        None => name.eq_ignore_ascii_case(pattern),
    }
}
