//! A Rust file is built with its online judge's settings.

use crate::common::*;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const DRAW: &str = r#"fn main() { println!("Draw") }"#;

/// It has an input for each problem, whose answer is Draw or Second.
fn folder_with_file(source: &str) -> TempDir {
    let inputs = [("agc014d.in", "2 1 2"), ("abc398e.in", "2 1 2"), ("cf1110g.in", "1 1 N")];
    folder_with(&[&inputs[..], &[("e.rs", source)]].concat())
}

fn call(problem: &str, folder: &TempDir) -> Command {
    installed(folder, &format!("test {problem} e.rs --input {problem}.in --time-limit 30"))
}

fn on_codeforces(source: &str) -> Outcome {
    Outcome::of_a_build(call("cf1110g", &folder_with_file(source)))
}

/// The crates stay built, and so does a file that compiles.
fn on_atcoder(source: &str) -> Outcome {
    let folder = folder_with_file(source);
    let call = call("agc014d", &folder);
    Outcome::of_a_build(call.with(|it| it.env("CARGO_TARGET_DIR", lasting_folder("pasting"))))
}

#[test]
fn atcoder_has_fastout_its_cfg_its_variable_and_the_crates_of_a_template() {
    let source = r#"
        use ac_library::Dsu;
        use superslice::Ext;
        #[cfg(atcoder)]
        #[proconio::fastout]
        fn main() {
            let two = num::integer::gcd(4, 6) + [0].lower_bound(&0);
            assert_eq!(Dsu::new(two).groups().len(), 2);
            assert_eq!(std::env::var("ATCODER").unwrap(), env!("ATCODER"));
            println!("Second");
        }"#;
    let Outcome { status, stderr, .. } = on_atcoder(source);
    assert!(status == Some(0) && stderr.contains("1.89.0"), "{stderr}");
}

#[test]
fn a_file_gets_the_crates_that_it_names_at_atcoders_versions_and_hears_of_them_once() {
    let source = "fn main() { let rand = num::BigInt::ZERO; rand.nope() }";
    on_atcoder(source);
    let Outcome { status, stderr, .. } = on_atcoder(&format!("{source} // changed"));
    assert!(status == Some(2) && stderr.contains("no method named `nope`"), "{stderr}");
    assert!(!stderr.contains("takes longer"), "{stderr}");

    let is_the_copy = |it: &PathBuf| fs::read(it).is_ok_and(|text| text == source.as_bytes());
    let builds = files_in(lasting_folder("pasting").join("pasted"));
    let copy = builds.iter().map(|build| build.join("main.rs")).find(is_the_copy).unwrap();
    let built = fs::read_to_string(copy.with_file_name("Cargo.lock")).unwrap();
    assert!(built.contains("name = \"num\"\nversion = \"0.4.3\""), "{built}");
    assert!(built.contains("name = \"num-bigint\"\nversion = \"0.4.6\""), "{built}");
    assert!(!built.contains("name = \"rand\""), "a variable is no crate");
}

#[test]
fn only_a_crate_that_atcoder_lacks_is_named_as_such() {
    for (source, lacking) in [
        ("use rayon::prelude::*; fn main() {}", Some("rayon")),
        ("use {std::nope, rayon::Scope}; fn main() {}", Some("rayon")),
        ("fn main() { hashbrown::HashMap::new(); }", Some("hashbrown")),
        ("use std::num::Gcd; fn main() { let rand = io::stdin(); }", None),
    ] {
        let Outcome { status, stderr, .. } =
            Outcome::of_a_build(call("abc398e", &folder_with_file(source)));
        assert!(status == Some(2) && !stderr.contains("takes longer"), "{stderr}");
        let last_line = stderr.lines().last().unwrap();
        assert_eq!(
            last_line.strip_prefix("hint: AtCoder has no crate named "),
            lacking,
            "{stderr}"
        );
    }
}

#[test]
fn a_download_is_announced_and_its_failure_is_named() {
    let folder = folder_with_file("use itertools::Itertools; fn main() {}");
    let mut call = call("agc014d", &folder);
    call.env("CARGO_HOME", folder.path().join("no-crates")).env("CARGO_NET_OFFLINE", "true");
    let Outcome { status, stderr, .. } = Outcome::of_a_build(call);
    assert!(status == Some(2) && stderr.contains("error: the download of crates"), "{stderr}");
    assert!(stderr.contains("AtCoder's itertools; the first build takes longer"), "{stderr}");
}

/// The file's one error says what its compiler was given.
#[test]
fn the_users_own_settings_do_not_reach_the_build() {
    let source = r#"
        const _: () = {
            assert!(!cfg!(any(mine, debug_assertions)));
            match (cfg!(atcoder), cfg!(ONLINE_JUDGE), option_env!("ATCODER")) {
                (true, false, Some(value)) if matches!(value.as_bytes(), b"1") => panic!("agc014d"),
                (false, true, None) if option_env!("CARGO_PKG_NAME").is_none() => panic!("cf1110g"),
                _ => {}
            }
        };
        fn main() {}"#;
    for problem in ["agc014d", "cf1110g"] {
        let folder = folder_with_file(source);
        let mut call = call(problem, &folder);
        call.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=mine").env("RUSTFLAGS", "--cfg=mine");
        call.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
        call.env("CARGO_BUILD_TARGET", "another-machine");
        call.env("CARGO_PKG_NAME", "tree-judge").env("ATCODER", "mine");
        let Outcome { stderr, .. } = Outcome::of_a_build(call);
        assert!(stderr.contains(&format!("panicked: {problem}")), "{stderr}");
    }
}

#[test]
fn codeforces_has_no_warning_for_its_own_cfg() {
    let source = format!("#![deny(warnings)] {DRAW} #[cfg(not(ONLINE_JUDGE))] fn debug() {{}}");
    let outcome = on_codeforces(&source);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn codeforces_has_both_editions_and_shows_the_mistake_in_either() {
    for only_one_takes in ["fn gen() {}", "fn f() { if let Some(a) = Some(1) && a > 0 {} }"] {
        let outcome = on_codeforces(&format!("{DRAW} {only_one_takes}"));
        assert_eq!(outcome.status, Some(0), "{outcome:?}");

        let mistakes = r#"const A: u8 = "one"; const B: u8 = "two";"#;
        let Outcome { status, stderr, .. } =
            on_codeforces(&format!("{DRAW} {only_one_takes} {mistakes}"));
        assert!(status == Some(2) && stderr.contains("due to 2 previous errors"), "{stderr}");
        assert_eq!(stderr.matches("mismatched types").count(), 2, "{stderr}");
    }
}

#[test]
fn codeforces_takes_64_kb_and_no_more() {
    let padded = |bytes: usize| DRAW.to_owned() + &" ".repeat(bytes - DRAW.len());
    assert_eq!(on_codeforces(&padded(65_536)).status, Some(0));
    let Outcome { status, stdout, stderr } = on_codeforces(&padded(65_537));
    assert!(status == Some(2) && stdout.is_empty(), "{stdout}");
    assert!(line_after("error:", &stderr).contains("64 KB"), "{stderr}");
}

#[test]
fn the_compiler_says_why_a_file_does_not_build() {
    for (line, cause, hint) in [
        ("const N: u8 = \"\u{1b}[2J\";", "mismatched types", None),
        ("use std::collection::HashMap;", "unresolved import", None),
        ("use itertools;", "unresolved import `itertools`", Some("it has no itertools. Use only")),
        ("use {num, proconio};", "unresolved imports", Some("it has no proconio. In the place")),
        ("extern crate proconio;", "can't find crate", Some("it has no proconio")),
    ] {
        let Outcome { status, stdout, stderr } = on_codeforces(&format!("{DRAW}\n{line}"));
        assert!(status == Some(2) && stdout.is_empty() && stderr.contains(cause), "{stderr}");
        assert!(stderr.contains("--> e.rs:2:") && !stderr.contains('\u{1b}'), "{stderr}");
        assert!(hint.map_or(!stderr.contains("hint:"), |hint| stderr.contains(hint)), "{stderr}");
    }
}

#[test]
fn the_hint_on_proconio_can_be_followed() {
    let Outcome { stderr, .. } = on_codeforces(&format!("use proconio::input; {DRAW}"));
    let (_, reading) = stderr.split_once("read like this:").unwrap();
    let check = r#"assert_eq!((n, s), (1, vec!['1'])); println!("Draw")"#;
    let outcome = on_codeforces(&format!("fn main() {{ {reading} {check} }}"));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn a_submission_is_one_file() {
    for (problem, line) in
        [("agc014d", "mod io;"), ("cf1110g", "mod io;"), ("cf1110g", r#"include!("io.rs");"#)]
    {
        let folder = folder_with_file(&format!("{DRAW}\n{line}"));
        fs::write(folder.path().join("io.rs"), "").unwrap();
        let Outcome { status, stderr, .. } = Outcome::of_a_build(call(problem, &folder));
        assert!(status == Some(2) && stderr.contains("--> e.rs:2:"), "{stderr}");
        assert!(line_after("hint:", &stderr).starts_with("a submission is one file"), "{stderr}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_without_locks() {
    let no_locks = [(nix::libc::SYS_flock, nix::Error::EOPNOTSUPP)];
    let outcome = refusals::refusing(&no_locks, || on_codeforces(DRAW));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}
