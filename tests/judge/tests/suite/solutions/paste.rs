//! Each file builds alone, the way its judge builds it, and without warnings.

use crate::common::forms::CLEAN;
use crate::common::*;
use crate::shared::games::check_live;
use crate::shared::report::assert_each_passes;
use crate::shared::solution::Solution;
use crate::shared::{largest, samples};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;
use tree_judge::definition::game::Site;
use tree_judge::problems::GAMES;

fn assert_passes_the_samples(program: &Path, problem: &str) {
    let solution = Solution::new(problem, program);
    let mut samples = samples::pairs_below(&root().join("samples").join(problem));
    // A user's own sample may be saved in a form that only the validator reads.
    samples.retain(|sample| sample.input.is_ascii());
    assert_each_passes(problem, &samples, |sample| piped(&solution, sample));
}

#[test]
fn the_atcoder_files_pass_their_samples_as_pasted() {
    for game in GAMES.into_iter().filter(|game| game.site == Site::AtCoder) {
        assert_passes_the_samples(BuildKind::Pasted.binary(game.name), game.name);
    }
}

#[test]
fn cf1110g_builds_with_bare_rustc_in_both_editions() {
    for edition in ["2021", "2024"] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(CHECKOUT.source("cf1110g"), folder.path().join("main.rs")).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", edition, "-O", "--cfg", "ONLINE_JUDGE", "-D", "warnings"]);
        rustc.arg("main.rs").current_dir(&folder);
        let built = Outcome::of(rustc, "");
        assert_eq!(built.status, Some(0), "{}", built.stderr);
        let program = folder.path().join(format!("main{EXE_SUFFIX}"));
        assert_passes_the_samples(&program, "cf1110g");
    }
}

#[test]
fn a_pasted_file_takes_any_ascii_white_space_and_either_case() {
    for (problem, input, answer) in CLEAN {
        for blank in [" ", "\t", "\r", "\r\n", "\u{B}", "\u{C}", " \n\n\t", "\n  "] {
            let spaced = input.replace([' ', '/'], blank);
            for text in [format!("{blank}{spaced}{blank}"), spaced.to_lowercase()] {
                assert_eq!(
                    BuildKind::Pasted.solve(problem, &*text),
                    Outcome::success(answer),
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn the_pasted_abc398e_wins_the_live_games() {
    let solution = BuildKind::Pasted.solution("abc398e");
    let mut samples = samples::pairs_below(&root().join("samples/abc398e"));
    samples.extend(largest::inputs("abc398e"));
    assert_each_passes("abc398e", &samples, |sample| check_live(&solution, sample));
}

#[test]
fn the_files_are_ascii_and_safe() {
    for problem in PROBLEMS {
        let source = fs::read_to_string(CHECKOUT.source(problem)).unwrap();
        // The manifest cannot forbid it, as a user's own file may rightly have it.
        assert!(source.is_ascii() && !source.contains("unsafe"), "{problem}");
    }
}
