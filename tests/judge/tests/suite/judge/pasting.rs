//! A Rust file is built with its online judge's settings.

use crate::common::*;
use std::fs;
use tree_judge::compiling::cache;

#[test]
fn a_file_gets_the_crates_that_it_names_at_atcoders_versions_and_hears_of_them_once() {
    // The compiler shows where the function is defined, in a crate that `num` only brings in.
    let source = "fn main() { num::BigInt::new(); }";
    on_atcoder(source);
    let outcome = on_atcoder(source);
    assert_refused(&outcome, "num-bigint-0.4.6");
    assert!(!outcome.stderr.contains("takes longer"), "{outcome:?}");
}

/// The other ways to name a crate are known by the compiler's words. `compiling/compilation` tests
/// those with recorded messages.
#[test]
fn only_a_crate_that_atcoder_lacks_is_named_as_such() {
    for (source, lacking) in [
        ("extern crate rayon; fn main() {}", Some("rayon")),
        ("use std::num::Gcd; fn main() { let rand = io::stdin(); }", None),
    ] {
        let Outcome { status, stderr, .. } =
            Outcome::of_a_build(test_file("abc398e", &folder_with_file(source)));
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
fn a_slip_in_a_module_with_a_crates_name_compiles_no_crate() {
    let folder = folder_with_file(
        "macro_rules! one { () => { std::num::Wraping::from(1) } }
        fn main() { std::num::NonZeroUsiz::new(1); one!(); }",
    );
    let call = test_file("agc014d", &folder).with(|it| it.env(cache::VARIABLE, folder.path()));
    let outcome = Outcome::of_a_build(call);
    assert_refused(&outcome, "--> e.rs:2:31");
    assert!(!outcome.stderr.contains("compiling AtCoder's"), "{outcome:?}");
}

#[test]
fn a_crate_that_another_brings_in_has_atcoders_features() {
    let source = r#"
        use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
        fn main() {
            ChaCha8Rng::from_os_rng();
            println!("Second");
        }"#;
    let outcome = on_atcoder(source);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn the_opening_note_names_the_edition() {
    let outcome = on_atcoder("fn gen() {} fn main() {}");
    assert_refused(&outcome, "--> e.rs:1:4");
    assert!(line_after("note:", &outcome.stderr).contains("edition 2024 and"), "{outcome:?}");
}

#[test]
fn a_file_that_makes_itself_a_library_is_told_so_on_codeforces() {
    for kind in ["lib", "cdylib"] {
        let outcome = on_codeforces(&format!("#![crate_type = {kind:?}] {DRAW}"));
        assert_refused(&outcome, "#![crate_type] makes the file a library");
    }
    let named = on_codeforces(&format!(r#"#![crate_type = "bin"] #![crate_name = "g"] {DRAW}"#));
    let under_cargo = on_atcoder(r#"#![crate_type = "lib"] fn main() { println!("Second") }"#);
    assert_eq!([named.status, under_cargo.status], [Some(0); 2], "{named:?} {under_cargo:?}");
}

#[test]
fn a_download_is_announced_and_its_failure_is_named_and_a_variable_is_no_crate() {
    let folder = folder_with_file("use itertools::Itertools; fn main() { let rand = counter; }");
    let mut call = test_file("agc014d", &folder);
    call.env("CARGO_HOME", folder.path().join("no-crates")).env("CARGO_NET_OFFLINE", "true");
    let outcome = Outcome::of_a_build(call.with(|it| it.env(cache::VARIABLE, folder.path())));
    assert_refused(&outcome, "note: compiling AtCoder's itertools; the first build takes longer");
    assert_refused(&outcome, "error: cargo cannot download or compile AtCoder's itertools");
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
        assert!(status == Some(2) && stderr.matches("--> e.rs").count() == 2, "{stderr}");
        assert_eq!(stderr.matches("error[E0308]").count(), 2, "{stderr}");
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
fn atcoder_takes_512_kib_and_no_more() {
    let source = r#"compile_error!("it has reached the compiler");"#;
    let padded = |bytes: usize| format!("{source}\n{}", " ".repeat(bytes - source.len() - 1));
    assert_refused(&on_atcoder(&padded(524_288)), "it has reached the compiler");
    assert_refused(&on_atcoder(&padded(524_289)), "AtCoder refuses more than 512 KiB");
}

#[test]
fn a_file_that_is_not_utf_8_hears_so_if_it_does_not_build() {
    const E_ACUTE_IN_LATIN_1: &[u8] = b"\xE9";
    let judged = |before: &str, after: &str| {
        let folder = folder_with_file("");
        let source = [DRAW.as_bytes(), before.as_bytes(), E_ACUTE_IN_LATIN_1, after.as_bytes()];
        fs::write(folder.path().join("e.rs"), source.concat()).unwrap();
        Outcome::of_a_build(test_file("cf1110g", &folder))
    };
    assert_refused(&judged("fn caf", "() {}"), "hint: the file is not UTF-8");
    let in_a_comment = judged("// caf", "");
    assert!(in_a_comment.status == Some(0) && !in_a_comment.stderr.contains("UTF-8"));
}

#[test]
fn the_compiler_says_why_a_file_does_not_build() {
    for (line, cause, hint) in [
        ("const N: u8 = \"\u{1b}[2J\";", "E0308", None),
        ("use std::collection::HashMap;", "E0432", None),
        ("extern crate itertools;", "E0463", Some("it has no itertools. Use only")),
        ("extern crate num; extern crate proconio;", "E0463", Some("no proconio. In the place")),
    ] {
        let Outcome { status, stdout, stderr } = on_codeforces(&format!("{DRAW}\n{line}"));
        assert!(status == Some(2) && stdout.is_empty() && stderr.contains(cause), "{stderr}");
        assert!(stderr.contains("--> e.rs:2:") && !stderr.contains('\u{1b}'), "{stderr}");
        assert!(hint.map_or(!stderr.contains("hint:"), |hint| stderr.contains(hint)), "{stderr}");
    }
}

#[test]
fn the_hint_on_proconio_can_be_followed() {
    let Outcome { stderr, .. } = on_codeforces(&format!("extern crate proconio; {DRAW}"));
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
        let Outcome { status, stderr, .. } = Outcome::of_a_build(test_file(problem, &folder));
        assert!(status == Some(2) && stderr.contains("--> e.rs:2:"), "{stderr}");
        assert!(line_after("hint:", &stderr).starts_with("a submission is one file"), "{stderr}");
    }
}

#[test]
fn a_second_file_is_refused_even_where_the_compiler_finds_it() {
    let library = folder_with(&[("my lib/solve.rs", "")]);
    let absolute = library.path().join("my lib/solve.rs");
    for (problem, line) in [
        ("agc014d", format!("#[path = {absolute:?}] mod solve; const QUICK: u8 = 256;")),
        ("cf1110g", format!("#[path = {absolute:?}] mod solve;")),
        ("cf1110g", format!("const TABLE: &str = include_str!({absolute:?});")),
        ("cf1110g", r#"#[path = "../../../solve.rs"] mod solve;"#.into()),
    ] {
        let folder = folder_with_file(&format!("{DRAW}\n{line}"));
        fs::write(folder.path().join("solve.rs"), "").unwrap();
        let outcome = Outcome::of_a_build(test_file(problem, &folder));
        assert_refused(&outcome, "hint: a submission is one file");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_is_built_on_a_file_system_without_locks() {
    let no_locks = [(nix::libc::SYS_flock, nix::Error::EOPNOTSUPP)];
    let folder = folder_with_file(DRAW);
    // Other tests' judges have locks, and would take this one's folder for a left-over.
    let call = || test_file("cf1110g", &folder).with(|it| it.env(cache::VARIABLE, folder.path()));
    let outcome = refusals::refusing(&no_locks, || Outcome::of_a_build(call()));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}
