//! Programs that handle only the easy form of something pass every sample, and fail an input of
//! `test`. `coverage`, `matchings` and `second_methods` count the steps of the slow ones.

use crate::common::*;
use crate::shared::games::check_live;
use crate::shared::samples::{Sample, pairs_below};
use std::fs;
use tree_judge::judging::input::Input;
use tree_judge::judging::plan::recipes;

/// The program, and the arguments of `gen` that the problem's page gives for its mistake.
const MISTAKES: [(&str, &str); 13] = [
    ("agc014d few-sweeps", "deep-defects 100000 --order forward"),
    ("agc014d three-odd-branches", "large-hubs 44 --order forward"),
    ("agc014d first-roots", "kuhn-path 499 --order zigzag"),
    ("agc014d last-roots", "kuhn-path 499 --order zigzag"),
    ("agc014d highest-degrees", "hidden-defect 100000"),
    ("cf1110g large-white-fork", "single-changes 4000"),
    ("cf1110g few-gadgets", "pairs-on-forks 500000 --order forward"),
    ("cf1110g first-forks", "binary 1024 --order descending"),
    ("cf1110g forks-near-leaves", "deep-fork 100"),
    ("cf1110g short-clearing", "two-large 500000 --order forward"),
    ("abc398e short-bitset", "side-of-two 64"),
    ("abc398e small-sides", "side-of-two 100 --order forward"),
    ("abc398e few-sweeps", "return-path 100 --order forward"),
];

fn passes(problem: &str, program: &str, sample: &Sample) -> bool {
    let check = if game(problem).is_interactive() { check_live } else { piped };
    check(&wrong(problem, program), sample).is_ok()
}

#[test]
fn each_passes_the_samples_and_fails_the_input_that_its_page_names() {
    for (program, arguments) in MISTAKES {
        let (problem, _) = program.split_once(' ').unwrap();
        let page = fs::read_to_string(root().join(format!("docs/{problem}.md"))).unwrap();
        assert!(page.contains(&format!("`{arguments}`")), "{arguments}");

        let mut samples = pairs_below(&root().join("samples").join(problem));
        samples.retain(|sample| sample.input.is_ascii() && sample.input.len() < 1000);
        assert!(samples.iter().all(|sample| passes(problem, program, sample)), "{program}");

        let mut planned = recipes(game(problem), 1).unwrap().into_iter();
        let recipe = planned.find(|recipe| recipe.arguments() == arguments).expect(arguments);
        let input = Input::generated(game(problem), &recipe);
        let hard =
            Sample { name: arguments.into(), output: input.expected_text(), input: input.text };
        assert!(!passes(problem, program, &hard), "{program}");
    }
}

#[test]
fn a_large_defect_is_found_among_the_small_inputs_and_shrunk() {
    let clone = clone_with_one_sample();
    let call = test_in(&clone, "", "agc014d three-odd-branches");
    let report = assert_rejected(call, "wrong answer: expected First");
    assert!(line_after("from", &report).contains("large-hubs 44"), "{report}");
    assert!(report.contains("shrunk from 44 vertices"), "{report}");
}
