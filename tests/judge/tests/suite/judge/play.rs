//! `cargo judge play` as a person meets it.

use crate::common::*;
use std::fs;
use tempfile::tempdir;

fn play(arguments: &str, typed: &str) -> String {
    let Outcome { status, stdout, stderr } =
        Outcome::of(judge(&format!("play {arguments}")), lines(typed));
    assert_eq!((status, stderr.as_str()), (Some(0), ""), "{stdout}");
    stdout
}

/// What follows each prompt.
fn replies(output: &str) -> Vec<&str> {
    output.split("hint, undo or quit):\n").skip(1).collect()
}

fn drawing(output: &str) -> String {
    output.split("\n\n").nth(1).unwrap().into()
}

const P3: &str = "agc014d samples/agc014d/sample-1.in --seed 1";
const P4: &str = "abc398e samples/abc398e/sample-1.in --seed 1";
const P5: &str = "abc398e samples/abc398e/judges-move.in --seed 1 --as first";

#[test]
fn the_last_line_gives_the_result_and_the_reason() {
    let white_ends = "cf1110g samples/cf1110g/white-ends.in";
    for (arguments, typed, last_line) in [
        (P3, "2/1/3", "You win: vertex * and all its neighbours are white."),
        (P3, "1", "You lose: every vertex is black or has a black neighbour."),
        (P4, "4 1", "You win: Second cannot move, as the number of legal moves, 1, was odd."),
        (P5, "1-4", "You lose: First cannot move, as the number of legal moves, 2, was even."),
        (white_ends, "2", "Draw: the board is full, and nobody owns a path of three."),
        (P3, "quit/2", "The game is left unfinished."),
        (P3, "hint", "The game is left unfinished."),
    ] {
        let output = play(arguments, typed);
        let last = output.lines().last().unwrap();
        assert!(last_line.split('*').all(|part| last.contains(part)), "{output}");
    }
}

#[test]
fn black_wins_if_white_lets_him() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("star.in");
    fs::write(&file, format!("1\n{}NNNNNNN", tree(7, |_| 1))).unwrap();
    let command = judge("play cf1110g").with(|it| it.arg(&file));
    let output = Outcome::of(command, lines("2/3/4/5/6/7")).stdout;
    assert!(replies(&output)[0].starts_with("That gives away the win; 1 would have kept it."));
    assert!(line_after("You lose: Black owns the path", &output).contains("-1-"), "{output}");
}

#[test]
fn the_person_gets_the_side_that_can_win_unless_told_otherwise() {
    for (arguments, side, outlook) in [
        ("agc014d samples/agc014d/sample-1.in", "First", "you win"),
        ("agc014d samples/agc014d/sample-3.in", "Second", "you win"),
        ("agc014d samples/agc014d/sample-3.in --as first", "First", "you lose"),
        ("cf1110g samples/cf1110g/white-ends.in", "White", "it is a draw"),
        ("cf1110g samples/cf1110g/white-ends.in --as Second", "Black", "it is a draw"),
        ("abc398e samples/abc398e/no-move.in", "Second", "you win"),
    ] {
        let output = play(&format!("{arguments} --seed 4"), "quit");
        let greeting = format!("You are {side} (seed 4). With best play {outlook}.");
        assert_eq!(output.lines().nth(2), Some(greeting.as_str()));
    }
}

#[test]
fn anything_but_a_legal_move_gets_the_reason_and_the_prompt_again() {
    let white_ends = "cf1110g samples/cf1110g/white-ends.in";
    for (arguments, typed, reason) in [
        (P3, "4", r#"Expected a vertex from 1 to 3, found "4"."#),
        (P3, "0", r#"Expected a vertex from 1 to 3, found "0"."#),
        (P4, "0 3", r#"Expected two vertices from 1 to 4, found "0 3"."#),
        (P3, "-1", r#"Expected a vertex from 1 to 3, found "-1"."#),
        (P3, "1 2", r#"Expected a vertex from 1 to 3, found "1 2"."#),
        (P3, "", r#"Expected a vertex from 1 to 3, found ""."#),
        (P3, "\u{1b}[2J", r#"Expected a vertex from 1 to 3, found "\u{1b}[2J"."#),
        (P3, "\u{FEFF} UNDO\r", "You have no move to take back."),
        (white_ends, "1", "Vertex 1 is already white."),
        (P4, "1", r#"Expected two vertices from 1 to 4, found "1"."#),
        (P4, "2 1", "The edge 1 2 is already there."),
        (P4, "3,1", "The edge 1 3 closes the odd cycle 1-2-3-1."),
        (P4, "2 2", "An edge needs two different vertices."),
    ] {
        let output = play(arguments, typed);
        assert!(replies(&output)[0].starts_with(&format!("{reason}\nYour move")), "{output}");
    }
}

#[test]
fn undo_takes_back_one_round() {
    for side in ["first", "second"] {
        let arguments = format!("cf1110g samples/cf1110g/fork-to-fork.in --seed 1 --as {side}");
        let hint = play(&arguments, "hint");
        let (_, best) = line_after("Best move", &hint).split_once(": ").unwrap();
        let best = best.split([',', '.']).next().unwrap();
        let output = play(&arguments, &format!("{best}/undo/undo"));
        let [moved, undone, nothing, _] = replies(&output)[..] else { panic!("{output}") };
        assert!(drawing(moved) != drawing(&output) && drawing(undone) == drawing(&output));
        assert!(nothing.starts_with("You have no move"), "{output}");
    }
}

#[test]
fn why_help_and_the_short_commands_work_in_a_game() {
    let file = "cf1110g samples/cf1110g/degree-four.in";
    let arguments = format!("{file} --seed 1");
    assert_eq!(play(&arguments, "h/9/U/q/1"), play(&arguments, "hint/9/undo/quit"));

    let explained = Outcome::of(judge("explain agc014d samples/agc014d/sample-1.in"), "").stdout;
    let output = play(P3, "2/why/help/?");
    let [_, why, help, question_mark, _] = replies(&output)[..] else { panic!("{output}") };
    assert!(why.starts_with(&format!("{explained}\nYour move")), "about the starting board: {why}");
    let listed: Vec<_> = help.lines().filter_map(|line| line.split([',', ' ']).next()).collect();
    assert!(listed[..5] == ["hint", "undo", "why", "help", "quit"] && help == question_mark);
}

/// The checksums pin the released boards of these seeds. Never update them.
#[test]
fn a_seed_keeps_its_board() {
    let checksums = PROBLEMS.map(|problem| {
        let opening = |seed| play(&format!("{problem} --seed {seed}"), "quit");
        let boards: String = (1..=4).map(|seed| drawing(&opening(seed))).collect();
        checksum(&boards)
    });
    assert_eq!(checksums, [721_035_280, 60_919_266, 729_258_965]);
}

#[test]
fn in_abc398e_only_the_side_matters() {
    let output = play(P5, "2 5");
    assert!(output.contains("Legal moves left: 2. No move rules out another, so only the choice"));
    assert!(
        output.contains("Second plays 1 4.\n\n1 (joined to 4)\n└─ 2 (joined to 5)\n"),
        "{output}"
    );
}

#[test]
fn without_a_file_the_seed_picks_a_board_on_which_a_move_can_lose() {
    for problem in PROBLEMS {
        let opening = |seed, typed: &str| play(&format!("{problem} --seed {seed}"), typed);
        let boards: Vec<_> = (1..=6).map(|seed| opening(seed, "quit")).collect();
        assert!(boards[0] == opening(1, "quit") && boards.iter().all(|it| it.contains("you win")));
        assert_ne!(boards[0].split("\n\n").nth(1), boards[1].split("\n\n").nth(1));
        for seed in (1..=6).filter(|_| problem != "abc398e") {
            let output = opening(seed, "1/undo/2/undo/3/undo/4/undo/5/undo/6/undo/7/undo/8/undo/9");
            assert!(output.matches("That gives away the win").count() >= 3, "{output}");
        }
    }
}

#[test]
fn a_board_of_more_than_12_vertices_is_pointed_to_explain() {
    let folder = tempdir().unwrap();
    let call = |n| {
        fs::write(folder.path().join("board.in"), path(n)).unwrap();
        judge("play agc014d board.in").with(|it| it.current_dir(&folder))
    };
    assert!(Outcome::of(call(12), "").stdout.contains("You are Second"));
    assert_wrong_call(call(13), " explain agc014d board.in");
}

#[test]
fn the_docs_show_real_games() {
    for (page, is_whole_game) in [("README.md", false), ("docs/play.md", true)] {
        let page = fs::read_to_string(root().join(page)).unwrap();
        let (_, transcript) = page.split_once("$ cargo judge play ").unwrap();
        let (call, shown) = transcript.split_once("```").unwrap().0.split_once('\n').unwrap();
        let mut live = Live::start(judge(&format!("play {call}")));
        let mut shown = shown.lines();
        while let Some(line) = shown.next() {
            assert_eq!(live.hear(), line);
            if line.ends_with(':') {
                live.send(shown.next().unwrap());
            }
        }
        if is_whole_game {
            assert_eq!(live.status(), Some(0));
        }
    }
}
