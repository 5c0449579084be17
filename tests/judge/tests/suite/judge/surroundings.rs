//! The verdict on a Rust file depends on nothing around it: not on the folder, not on cargo's
//! configuration, and not on the shell.

use crate::common::*;
use std::fs;
use std::process::Command;
use tree_judge::compiling::cache;

const CONFIG: &str = r#"
    env = { LOCAL = "1", ATCODER = { value = "mine", force = true } }
    build = { rustflags = ["--cfg=mine"], rustc-wrapper = "no-such-wrapper" }
    [profile.release]
    panic = "abort"
    package."*" = { overflow-checks = true, debug-assertions = true }
"#;

#[track_caller]
fn assert_builds_and_passes(call: Command) {
    let outcome = Outcome::of_a_build(call);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn an_atcoder_template_is_accepted_from_a_pinned_project_and_leaves_it_as_it_was() {
    let source = r#"
        use ac_library::Dsu;
        use superslice::Ext;
        #[cfg(all(atcoder, panic = "unwind"))]
        #[proconio::fastout]
        fn main() {
            let two = num::integer::gcd(4, 6) + [0].lower_bound(&0);
            assert_eq!(Dsu::new(two).groups().len(), 2);
            assert_eq!(std::env::var("ATCODER").unwrap(), env!("ATCODER"));
            assert_eq!(std::env::var("LANG").unwrap(), "C.UTF-8");
            assert_eq!((option_env!("LOCAL"), env!("CARGO_PKG_NAME")), (None, "main"));
            println!("Second");
        }"#;
    let project = if cfg!(windows) { "round {1}" } else { "round: {1}" };
    let folder = folder_with(&[
        (&format!("{project}/rust-toolchain"), "1.70.0"),
        (&format!("{project}/.cargo/config.toml"), CONFIG),
        (&format!("{project}/Cargo.toml"), "[workspace]"),
        (&format!("{project}/e.rs"), source),
        (&format!("{project}/agc014d.in"), "2 1 2"),
    ]);
    let before = all_below(&folder);
    let call = test_file("agc014d", &folder).with(|it| it.current_dir(folder.path().join(project)));
    assert_builds_and_passes(call.with(|it| it.env("RUSTUP_AUTO_INSTALL", "0")));
    assert_eq!(all_below(&folder), before);
}

/// The file's one error says what its compiler was given, in words that its text does not show.
#[test]
fn the_users_own_settings_do_not_reach_the_compiler() {
    let source = r#"
        const _: () = {
            assert!(!cfg!(any(mine, debug_assertions, panic = "abort")));
            assert!(option_env!("LOCAL").is_none() && option_env!("HTTPS_PROXY").is_none());
            match (cfg!(atcoder), cfg!(ONLINE_JUDGE), option_env!("ATCODER")) {
                (true, false, Some(value)) if matches!(value.as_bytes(), b"1") =>
                    panic!(concat!("as for ", "agc014d")),
                (false, true, None) if option_env!("CARGO_PKG_NAME").is_none() =>
                    panic!(concat!("as for ", "cf1110g")),
                _ => {}
            }
        };
        fn main() {}"#;
    let cargo_home = folder_with(&[("config.toml", CONFIG)]);
    for problem in ["agc014d", "cf1110g"] {
        let folder = folder_with_file(source);
        let mut call = test_file(problem, &folder);
        call.env("CARGO_HOME", cargo_home.path()).env("LOCAL", "1").env("HTTPS_PROXY", "");
        call.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=mine").env("RUSTFLAGS", "--cfg=mine");
        call.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
        call.env("CARGO_BUILD_TARGET", "another-machine").env("RUSTC", "no-such-compiler");
        call.env("CARGO_PKG_NAME", "tree-judge").env("ATCODER", "mine");
        assert_refused(&Outcome::of_a_build(call), &format!("as for {problem}"));
    }
}

/// A stand-in for one of AtCoder's crates, which says how it was compiled.
fn mirror_with(config: &str) -> tempfile::TempDir {
    let lock_file =
        fs::read_to_string(root().join("tests/judge/atcoder/pinned-versions.lock")).unwrap();
    let (_, entry) = lock_file.split_once("name = \"maplit\"").unwrap();
    let checksums = format!(r#"{{"files": {{}}, "package": {}}}"#, line_after("checksum =", entry));
    let mirror = r#"source = { crates-io.replace-with = "mine", mine.directory = "mirror" }"#;
    let library = r#"pub const IS_AS_ON_ATCODER: bool =
        cfg!(all(atcoder, not(any(mine, debug_assertions, panic = "abort"))));"#;
    folder_with(&[
        ("home/config.toml", &format!("{mirror}\n{config}")),
        ("mirror/maplit/Cargo.toml", "package = { name = 'maplit', version = '1.0.2' }"),
        ("mirror/maplit/.cargo-checksum.json", &checksums),
        ("mirror/maplit/src/lib.rs", library),
    ])
}

/// The cache lies in the mirror's folder, which is the current one.
fn call_with(mirror: &tempfile::TempDir) -> Command {
    let source = r#"
        const _: () = assert!(!maplit::IS_AS_ON_ATCODER, concat!("as on ", "AtCoder"));
        fn main() {}"#;
    fs::write(mirror.path().join("e.rs"), source).unwrap();
    let mut call = test_file("agc014d", mirror);
    call.env("CARGO_HOME", mirror.path().join("home")).env(cache::VARIABLE, mirror.path());
    call
}

const PATCH: &str = r#"patch.crates-io.maplit.path = "mirror/maplit""#;

#[test]
fn cargos_home_may_name_a_mirror_but_cannot_change_a_crate() {
    assert_refused(&Outcome::of_a_build(call_with(&mirror_with(CONFIG))), "as on AtCoder");
    let patched = Outcome::of_a_build(call_with(&mirror_with(PATCH)));
    assert_refused(&patched, "in the place of AtCoder's crate");
}

/// Cargo has these two settings from 1.97 on. Some earlier versions have them as unstable ones.
#[cfg(unix)]
#[test]
fn cargos_home_cannot_deny_warnings_or_move_the_lock_file() {
    let mirror = mirror_with(
        r#"unstable = { warnings = true, lockfile-path = true }
        build.warnings = "deny"
        resolver.lockfile-path = "elsewhere/Cargo.lock""#,
    );
    // A sysroot whose cargo takes unstable settings, and whose rustc has a warning for every crate.
    let sysroot = mirror.path().join("sysroot");
    let rustc = format!(
        r#"#!/bin/sh
        case $1 in
        --print) echo {sysroot:?} ;;
        --crate-name) exec {real:?} "$@" --force-warn=missing-docs ;;
        *) exec {real:?} "$@" ;;
        esac"#,
        real = TOOLCHAIN.rustc()
    );
    let real_cargo = std::env::var("CARGO").unwrap();
    let cargo = format!("#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec {real_cargo:?} \"$@\"");
    write_executable(&sysroot.join("bin/rustc"), &rustc);
    write_executable(&sysroot.join("bin/cargo"), &cargo);
    write_executable(&sysroot.join("bin/rustup"), "#!/bin/sh\nexit 1");

    let path = format!("{}/bin:{}", sysroot.display(), std::env::var("PATH").unwrap());
    let call = call_with(&mirror).with(|it| it.env("PATH", path));
    assert_refused(&Outcome::of_a_build(call), "as on AtCoder");
    assert!(!mirror.path().join("elsewhere").exists());
}

#[test]
fn a_patch_or_a_pin_above_the_cache_has_no_effect() {
    let mirror = mirror_with("");
    fs::create_dir(mirror.path().join(".cargo")).unwrap();
    fs::write(mirror.path().join(".cargo/config.toml"), PATCH).unwrap();
    fs::write(mirror.path().join("rust-toolchain"), "1.70.0").unwrap();
    assert_refused(&Outcome::of_a_build(call_with(&mirror)), "as on AtCoder");
}

#[test]
fn cargos_home_may_be_a_relative_path() {
    let mirror = mirror_with("");
    let mut call = call_with(&mirror);
    call.env("CARGO_HOME", "home").env("CARGO_NET_OFFLINE", "true");
    assert_refused(&Outcome::of_a_build(call), "as on AtCoder");
}

#[test]
fn the_folder_for_temporary_files_may_be_a_relative_path() {
    let source = r#"fn main() { assert!(std::env::temp_dir().is_dir()); println!("Draw") }"#;
    let folder = folder_with_file(source);
    fs::create_dir(folder.path().join("scratch")).unwrap();
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    assert_builds_and_passes(test_file("cf1110g", &folder).with(|it| it.env(variable, "scratch")));
}

#[test]
fn unstable_features_stay_shut() {
    for problem in ["agc014d", "cf1110g"] {
        let folder = folder_with_file(&format!("#![feature(never_type)] {DRAW}"));
        let call = test_file(problem, &folder).with(|it| it.env("RUSTC_BOOTSTRAP", "1"));
        assert_refused(&Outcome::of_a_build(call), "E0554");
    }
}

#[test]
fn the_program_finds_none_of_the_users_variables() {
    let source = r#"fn main() {
        assert!(option_env!("LOCAL").is_none() && std::env::var("LOCAL").is_err());
        println!("Draw");
    }"#;
    let folder = folder_with_file(source);
    assert_builds_and_passes(test_file("cf1110g", &folder).with(|it| it.env("LOCAL", "1")));
}

#[test]
fn a_thread_gets_the_default_stack_whatever_the_shell_says() {
    let source = r#"fn main() {
        let deep = || drop(std::hint::black_box(&[0_u8; 20 << 20].map(std::hint::black_box)));
        std::thread::spawn(deep).join().unwrap();
        println!("Draw");
    }"#;
    let folder = folder_with_file(source);
    let call = test_file("cf1110g", &folder).with(|it| it.env("RUST_MIN_STACK", "200000000"));
    assert_rejected(call, "runtime error: crashed");
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    // It is wrong, so that it runs several times.
    let source = r#"fn main() {
        println!("{}-files", std::fs::read_dir(".").unwrap().count());
        std::fs::write("output.txt", "").unwrap();
    }"#;
    let folder = folder_with_file(source);
    fs::write(folder.path().join("input.txt"), "").unwrap();
    assert_rejected(test_file("cf1110g", &folder), r#"found "0-files""#);
    assert!(!folder.path().join("output.txt").exists());
}
