//! What `cargo judge explain` prints. strategies.rs tests that it is true.

use crate::common::forms::{CLEAN, forms};
use crate::common::*;
use std::fs;
use tree_judge::problems::{GAMES, cf1110g};

fn explain(arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
    Outcome::of(judge(&format!("explain {arguments}")), input)
}

#[test]
fn a_large_tree_gets_at_most_a_screen() {
    for game in GAMES {
        for shape in game.shapes() {
            let boards = generated(shape, (*game.sizes.end()).min(30_000) - 1, 5);
            let Outcome { stdout, .. } = explain(game.name, (game.write)(&boards[..1]));
            let rows: usize = stdout.lines().map(|line| line.chars().count().div_ceil(80)).sum();
            let fits = boards.len() > 1 || rows <= 24;
            assert!(fits && stdout.starts_with((game.answer)(&boards[0])), "{stdout}");
        }
    }
}

#[test]
fn the_line_between_two_forks_shows_blacks_longest_defence() {
    let game = &cf1110g::GAME;
    let two_forks = game.shape("two-forks").unwrap();
    for seed in 0..20 {
        // The whole spine of 97 vertices is taken, and both leaves of the far fork.
        assert_eq!((game.explain)(&generated(two_forks, 101, seed)[0]).moves.len(), 99);
    }
}

#[test]
fn files_from_windows_are_read() {
    let clean = lines("1/3/1 2/2 3/WNW");
    let windows = utf16(&clean.replace('\n', "\r\n").to_lowercase(), u16::to_le_bytes);
    let outcome = explain("cf1110g", windows);
    assert!(outcome.stdout.starts_with("White: rule 3") && outcome == explain("cf1110g", clean));
}

#[test]
fn bad_input_has_status_2() {
    for (problem, input, message) in [
        ("agc014d", "", "found the end of the input"),
        ("agc014d", "3/1 2/2 9", "line 3: expected a vertex from 1 to 3, found \"9\""),
        ("agc014d", "4/1 2/2 3/3 1", "not a tree"),
        ("agc014d", "2/1 2/1", "line 3: expected the end of the input"),
        ("cf1110g", "1/2/1 2/NB", "line 4: expected only the letters W and N"),
        ("cf1110g", "1/4/1 2/2 3/3 4/WWWN", "no white path of three"),
        ("abc398e", "2/1 2/First", "line 3: expected a vertex from 1 to 2 or -1"),
        ("abc398e", "2/1 2/x 1", "found \"x\""),
    ] {
        let Outcome { status, stdout, stderr } = explain(problem, lines(input));
        assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(2), "", 1), "{input}");
        assert!(stderr.contains(message), "{stderr}");
    }
}

#[test]
fn a_file_is_read_like_stdin_and_named_in_errors() {
    let file = "samples/cf1110g/white-ends.in";
    let piped = explain("cf1110g", fs::read(root().join(file)).unwrap());
    assert!(
        piped.stdout.starts_with("Draw in case 1")
            && piped == explain(&format!("cf1110g {file}"), "")
    );
    assert_wrong_call(judge(&format!("explain agc014d {file}")), &format!("{file}: line 2:"));
    assert_wrong_call(judge("explain agc014d").with(|it| it.arg("no\nfile")), r"no\nfile");
}

#[test]
fn cases_are_explained_before_the_input_ends_or_fails() {
    let mut live = crate::common::Live::start(judge("explain cf1110g"));
    live.send(&format!("30000000{}", "/1/N".repeat(2000)));
    assert!(live.hear().starts_with("Draw in case 1"));

    let Outcome { status, stdout, stderr } = explain("cf1110g", lines("2/1/N/1/B"));
    assert!(status == Some(2) && stdout.starts_with("Draw in case 1") && stderr.contains("case 2"));
}

#[cfg(unix)] // It needs a pseudo-terminal.
#[test]
fn a_terminal_needs_no_ctrl_d() {
    for (problem, input) in [("agc014d", "2/1 2"), ("cf1110g", "1/1/N"), ("abc398e", "2/1 2")] {
        let mut live = crate::common::Live::at_a_terminal(judge(&format!("explain {problem}")));
        live.send(input);
        for line in explain(problem, lines(input)).stdout.lines() {
            assert_eq!(live.hear(), line);
        }
        assert_eq!(live.status(), Some(0));
    }
}

#[test]
fn a_picture_beyond_500_vertices_holds_the_summary() {
    let drawn = explain("agc014d --dot", path(500)).stdout;
    assert!(drawn.matches(" -- ").count() == 499 && !drawn.contains("shape=box"), "{drawn}");
    let summary = explain("agc014d --dot", path(501)).stdout;
    assert!(!summary.contains(" -- ") && summary.len() < 2000, "{summary}");
    assert!(summary.contains("shape=box") && summary.contains("251. First paints"), "{summary}");
}

/// Runs a call as the docs write it.
fn documented(arguments: &str) -> String {
    explain(arguments, "").stdout
}

#[test]
fn the_worked_examples_are_what_explain_prints() {
    for game in GAMES {
        let page = fs::read_to_string(root().join(format!("docs/{}.md", game.name))).unwrap();
        let (_, example) = page.split_once("$ cargo judge explain ").unwrap();
        let (call, shown) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
        assert_eq!(documented(call), shown);
    }
}

#[test]
fn the_pictures_sources_are_what_explain_prints() {
    let mut compared = 0;
    for entry in fs::read_dir(root().join("docs/pictures")).unwrap() {
        let source = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        if let Some(generated) = source.strip_prefix("// cargo judge explain ") {
            let (call, stored) = generated.split_once('\n').unwrap();
            assert_eq!(documented(call), stored, "{call}");
            compared += 1;
        }
    }
    assert!(compared >= GAMES.len());
}

#[test]
fn the_judge_reads_every_form_as_the_clean_boards() {
    for (problem, input, _) in CLEAN {
        let boards = |bytes| parse(game(problem), bytes).unwrap();
        let clean = boards(lines(input).into_bytes());
        for (name, bytes) in forms(&lines(input)) {
            assert!(boards(bytes) == clean || name == "edges turned round", "{problem}, {name}");
        }
    }
}
