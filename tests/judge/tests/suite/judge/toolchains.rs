//! Which Rust builds a file. Scripts stand in for rustup and for other versions, so that nothing has
//! to be installed. `.ci/run` tries the real ones.

use crate::common::*;

#[test]
fn an_item_of_std_that_is_newer_than_the_judges_rust_is_refused() {
    let source = format!("#![allow(clippy::all)] {DRAW} fn f() {{ let _ = 1_u8.strict_add(1); }}");
    let outcome = on_codeforces(&source);
    if TOOLCHAIN.is_the_judges() || TOOLCHAIN.clippy().is_some() {
        assert_refused(&outcome, "strict_add");
    } else {
        assert!(outcome.stderr.contains("To use the judges' 1.89.0, run"), "{outcome:?}");
    }
}

#[test]
fn no_other_lint_of_clippys_counts() {
    let source = format!("#![deny(clippy::all)] {DRAW} fn f(a: u8) -> bool {{ return a == a; }}");
    let outcome = on_codeforces(&source);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn without_any_rust_one_line_says_how_to_get_it() {
    let folder = folder_with_file(DRAW);
    let call = test_file("cf1110g", &folder).with(|it| it.env("PATH", ""));
    assert_wrong_call(call, "needs Rust 1.89 or later (rustup toolchain install 1.89.0");
}

#[cfg(unix)]
mod with_scripts {
    use super::*;
    use std::fs;
    use std::process::Command;
    use tempfile::TempDir;
    use tree_judge::compiling::cache;

    const INSTALL: &str = "rustup toolchain install 1.89.0 --profile minimal";

    /// For sed: it leaves no word of the compiler's messages, but what is shown to people stays.
    const REWORDING: &str = r#"s/"message":"([^"\]|\\.)*"/"message":"in other words"/g"#;

    /// A folder for the PATH with a `rustup` and its `rustc`. The first version is the default. Each
    /// compiles with the real Rust, and tells the file which version it stands for and its flags.
    /// The file `calls` gets those flags too.
    fn rustup_with(versions: &[&str]) -> TempDir {
        let home = tempfile::tempdir().unwrap();
        let place = home.path().display();
        let real = TOOLCHAIN.rustc();
        for version in versions {
            let rustc = format!(
                r#"#!/bin/sh
                case $1 in
                --print) echo "{place}/{version}" ;;
                -vV) {real:?} -vV | sed 's/^release: .*/release: {version}/' ;;
                *)
                    export STANDS_FOR={version} GIVEN_FLAGS="$*"
                    echo "$*" >> "{place}/calls"
                    {{ said=$({real:?} "$@" 2>&1 >&3); status=$?; }} 3>&1
                    printf '%s\n' "$said" | sed -E '{REWORDING}' >&2
                    exit $status ;;
                esac"#
            );
            write_executable(&home.path().join(version).join("bin/rustc"), &rustc);
        }
        let rustup = format!(
            r#"#!/bin/sh
            [ "$1" = run ] && version=$2 && shift 3 && exec "{place}/$version/bin/rustc" "$@""#
        );
        let rustc = format!(
            r#"#!/bin/sh
            until [ -e rust-toolchain ] || [ "$PWD" = / ]; do cd ..; done
            version=${{RUSTUP_TOOLCHAIN:-$(cat rust-toolchain 2>/dev/null || echo {})}}
            exec "{place}/$version/bin/rustc" "$@""#,
            versions[0]
        );
        write_executable(&home.path().join("rustup"), &rustup);
        write_executable(&home.path().join("rustc"), &rustc);
        home
    }

    fn path_with(rustup: &TempDir) -> String {
        format!("{}:{}", rustup.path().display(), std::env::var("PATH").unwrap())
    }

    fn call(rustup: &TempDir, folder: &TempDir) -> Command {
        let path = path_with(rustup);
        test_file("cf1110g", folder).with(|it| it.env("PATH", path).env_remove("RUSTUP_TOOLCHAIN"))
    }

    fn folder_whose_file_names_its_compiler() -> TempDir {
        folder_with_file(r#"compile_error!(concat!("built by ", env!("STANDS_FOR")));"#)
    }

    #[test]
    fn the_judges_rust_is_preferred_to_a_newer_default() {
        let rustup = rustup_with(&["1.95.0", "1.89.0"]);
        let outcome = Outcome::of_a_build(call(&rustup, &folder_whose_file_names_its_compiler()));
        assert_refused(&outcome, "built by 1.89.0");
        assert!(line_after("note:", &outcome.stderr).ends_with("and Rust 1.89.0"), "{outcome:?}");
    }

    #[test]
    fn the_judges_rust_is_found_under_its_short_name() {
        let rustup = rustup_with(&["1.95.0", "1.89.0"]);
        fs::rename(rustup.path().join("1.89.0"), rustup.path().join("1.89")).unwrap();
        let rustc = rustup.path().join("1.89/bin/rustc");
        write_executable(
            &rustc,
            &fs::read_to_string(&rustc).unwrap().replace("/1.89.0\"", "/1.89\""),
        );
        let outcome = Outcome::of_a_build(call(&rustup, &folder_whose_file_names_its_compiler()));
        assert_refused(&outcome, "built by 1.89.0");
    }

    #[test]
    fn a_relative_folder_on_the_path_is_searched() {
        let rustup = rustup_with(&["1.89.0"]);
        let folder = folder_whose_file_names_its_compiler();
        std::os::unix::fs::symlink(&rustup, folder.path().join("tools")).unwrap();
        let path = format!("tools:{}", std::env::var("PATH").unwrap());
        let outcome =
            Outcome::of_a_build(test_file("cf1110g", &folder).with(|it| it.env("PATH", path)));
        assert_refused(&outcome, "built by 1.89.0");
    }

    #[test]
    fn other_wording_costs_no_verdict_and_not_the_hint_on_a_second_file() {
        let rustup = rustup_with(&[&TOOLCHAIN.version.to_string()]);
        let with_a_crate =
            folder_with_file(r#"use proconio as _; fn main() { println!("Second") }"#);
        let on_atcoder = test_file("agc014d", &with_a_crate);
        let outcome = Outcome::of_a_build(on_atcoder.with(|it| it.env("PATH", path_with(&rustup))));
        assert_eq!(outcome.status, Some(0), "{outcome:?}");

        let with_a_module = folder_with_file(r#"#[path = "x.rs"] mod x;"#);
        let outcome = Outcome::of_a_build(call(&rustup, &with_a_module));
        assert_refused(&outcome, "hint: a submission is one file");
    }

    #[test]
    fn a_pin_of_the_folder_or_the_shell_does_not_choose_the_rust() {
        let rustup = rustup_with(&["1.95.0", "1.70.0"]);
        let folder = folder_whose_file_names_its_compiler();
        fs::write(folder.path().join("rust-toolchain"), "1.70.0").unwrap();
        let in_the_shell = call(&rustup, &folder).with(|it| it.env("RUSTUP_TOOLCHAIN", "1.70.0"));
        let above_the_cache =
            call(&rustup, &folder).with(|it| it.env(cache::VARIABLE, folder.path()));
        for call in [call(&rustup, &folder), in_the_shell, above_the_cache] {
            let outcome = Outcome::of_a_build(call);
            assert_refused(&outcome, "built by 1.95.0");
            let note = line_after("note:", &outcome.stderr);
            assert!(note.contains("and Rust 1.95.0") && note.ends_with(INSTALL), "{note}");
        }
    }

    #[test]
    fn only_a_benchmark_has_link_time_optimisation() {
        let rustup = rustup_with(&["1.89.0"]);
        let file = folder_with_file(r#"compile_error!(env!("GIVEN_FLAGS"));"#);
        for (subcommand, has_lto) in [("test", false), ("bench", true)] {
            let mut call = judge(&format!("{subcommand} agc014d"));
            call.arg(file.path().join("e.rs")).env("PATH", path_with(&rustup));
            let outcome = Outcome::of_a_build(call);
            assert_refused(&outcome, "-Copt-level=3");
            assert_eq!(outcome.stderr.contains("-Clto"), has_lto, "{outcome:?}");
        }
    }

    #[test]
    fn a_macro_among_atcoders_crates_is_not_stripped() {
        let rustup = rustup_with(&[&TOOLCHAIN.version.to_string()]);
        let folder = folder_with_file(r#"use easy_ext as _; fn main() { println!("Second") }"#);
        let mut call = test_file("agc014d", &folder);
        call.env("PATH", path_with(&rustup)).env(cache::VARIABLE, folder.path());
        assert_accepted(call);
        let calls = fs::read_to_string(rustup.path().join("calls")).unwrap();
        let flags = line_after("--crate-name easy_ext", &calls);
        assert!(flags.contains("proc-macro") && !flags.contains("strip="), "{flags}");
    }

    #[test]
    fn a_rust_below_the_judges_is_refused_in_one_line() {
        let rustup = rustup_with(&["1.88.0"]);
        let message = format!("({INSTALL}), and yours is 1.88.0");
        assert_wrong_call(call(&rustup, &folder_with_file(DRAW)), &message);
    }
}
