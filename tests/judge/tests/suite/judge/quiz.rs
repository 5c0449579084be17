//! `cargo judge play --quiz`: its boards, its question and its verdict.

use crate::common::*;
use fastrand::Rng;
use itertools::Itertools;
use tree_judge::definition::game::Game;
use tree_judge::definition::quiz::{Quiz, QuizCase};
use tree_judge::playing::playable::Play;
use tree_judge::tree::board::Board;

fn quiz(arguments: &str, typed: &str) -> String {
    let command = judge(&format!("play {arguments} --quiz"));
    let Outcome { status, stdout, stderr } = Outcome::of(command, lines(typed));
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "{stdout}");
    stdout
}

fn boards(problem: &str) -> Vec<Board> {
    (0..600).map(|seed| game(problem).quiz_board(&mut Rng::with_seed(seed)).unwrap()).collect()
}

#[test]
fn each_case_of_the_theorem_is_about_as_likely_as_the_others() {
    for (problem, cases) in [
        ("agc014d", &["has a perfect matching", "has no perfect matching"][..]),
        ("cf1110g", &["rule 1", "rule 2", "rule 3", "Draw"]),
        ("abc398e", &["is odd", "is even"]),
    ] {
        let boards = boards(problem);
        let headlines =
            boards.iter().map(|it| (game(problem).explain)(it).headline("")).collect_vec();
        for case in cases {
            let count = headlines.iter().filter(|headline| headline.contains(case)).count();
            assert!((480..720).contains(&(count * cases.len())), "{case}: {count} of 600");
        }
        for board in boards {
            assert!(board.size() <= 10);
            assert_obeys_the_constraints(game(problem), &[board]);
        }
    }
}

#[test]
fn near_misses_are_common() {
    let count = |problem, is_wanted: &dyn Fn(&Board) -> bool| {
        boards(problem).iter().filter(|board| is_wanted(board)).count()
    };
    for answer in ["White", "Draw"] {
        let two_forks = |board: &Board| {
            let why = (game("cf1110g").explain)(board);
            why.answer == answer && why.reason.contains("two leaves on each end")
        };
        assert!(count("cf1110g", &two_forks) >= 10, "{answer}");
    }
    let even_but_unmatched = |board: &Board| {
        board.size().is_multiple_of(2) && (game("agc014d").answer)(board) == "First"
    };
    assert!(count("agc014d", &even_but_unmatched) >= 150);
}

#[test]
fn the_guess_picks_the_side_and_the_last_line_judges_the_guess() {
    for (sample, typed, side, result, verdict) in [
        ("agc014d/sample-1", "first/2/1/3", "First", "You win", "right. First: the tree has no"),
        ("agc014d/sample-1", "first/1", "First", "You lose", "right. First: the tree has no"),
        ("agc014d/sample-1", "SECOND/1/3", "Second", "You lose", "wrong. First: the tree has no"),
        ("cf1110g/white-ends", "draw/2/3", "Black", "Draw", "right. Draw: a path with both ends"),
        ("cf1110g/white-ends", "white/2", "White", "Draw", "wrong. Draw: a path with both ends"),
        ("abc398e/no-move", "second", "Second", "You win", "right. Second: the number of legal"),
        ("abc398e/no-move", "first", "First", "You lose", "wrong. Second: the number of legal"),
        ("abc398e/sample-1", "first/q", "First", "The game is left", "right. First: the number"),
    ] {
        let (problem, _) = sample.split_once('/').unwrap();
        let output = quiz(&format!("{problem} samples/{sample}.in --seed 1"), typed);
        assert_eq!(line_after("Prove it: you are", &output), format!("{side}."));
        // Whoever guessed wrong or threw the game away is taught.
        let why = Outcome::of(judge(&format!("explain {problem} samples/{sample}.in")), "").stdout;
        let why = why.replace(" in case 1", "");
        let why = why.split("\nWhite in case 2").next().unwrap();
        let lesson =
            format!("\n{why}\nThe proof is in docs/{problem}.md of the tree-games repository.\n");
        let is_miss = verdict.starts_with("wrong") || result == "You lose";
        assert_eq!(output.contains(&lesson), is_miss, "{output}");

        let output = output.replace(&lesson, "");
        let (last, before) = output.lines().rev().next_tuple().unwrap();
        assert!(before.starts_with(result), "{output}");
        assert!(last.starts_with(&format!("Your answer was {verdict}")), "{output}");
    }
}

#[test]
fn the_question_gives_nothing_away_and_takes_only_its_two_answers() {
    for problem in PROBLEMS {
        let asked = |seed| quiz(&format!("{problem} --seed {seed}"), "black/quit");
        let outputs = [1, 1, 2, 3].map(asked);
        assert!(
            outputs[0] == outputs[1]
                && !outputs.iter().map(|it| it.split("\n\n").nth(1)).all_equal()
        );
        for output in outputs {
            assert!(line_after("Expected", &output).ends_with(r#", found "black"."#), "{output}");
            let spoilers = ["With best play", "Legal moves", "matched", "paired", "Your answer"];
            assert!(!spoilers.iter().any(|spoiler| output.contains(spoiler)), "{output}");
        }
    }
    assert_eq!(Outcome::of(judge("play agc014d --quiz --as first"), "").status, Some(2));
}

#[test]
fn a_win_that_ends_in_a_draw_is_a_miss() {
    let output = quiz("cf1110g samples/cf1110g/fork-and-white-end.in --seed 1", "white/3/4");
    assert!(output.contains("\nDraw: ") && output.contains("The proof is in"), "{output}");
}

#[test]
fn help_at_the_guess_lists_only_what_works_there() {
    let output = quiz("agc014d --seed 1", "help/quit");
    let help = output.split("first or second:\n").nth(1).unwrap();
    let listed = help.lines().filter_map(|line| line.split([',', ' ']).next()).collect_vec();
    assert_eq!(listed, ["why", "help", "quit", "What"]);
}

/// The checksums pin the released boards of these seeds. Never update them.
#[test]
fn a_seed_keeps_its_board() {
    let checksums = PROBLEMS.map(|problem| {
        let asked = (1..=20).map(|seed| quiz(&format!("{problem} --seed {seed}"), "quit"));
        checksum(&asked.map(|output| output.split("\n\n").nth(1).unwrap().to_owned()).join(""))
    });
    assert_eq!(checksums, [92_308_916, 552_460_979, 587_423_034]);
}

#[test]
fn a_case_that_its_shapes_never_give_is_an_error_and_no_hang() {
    let real = game("agc014d");
    let cases = &[QuizCase { applies_to: |board| board.size() == 1, shapes: &["star"] }];
    let quiz = Quiz { cases, ..real.quiz };
    let broken = Game { quiz, play: Play { ..real.play }, sizes: real.sizes.clone(), ..*real };
    assert!(broken.quiz_board(&mut Rng::with_seed(1)).is_err());
}
