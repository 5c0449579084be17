//! Both builds and the judge's linear-time answers, against game search on every small tree.

use crate::common::{BUILDS, BuildKind, Live, Outcome, parse, root};
use fastrand::Rng;
use std::fs;
use std::process::Command;
use tree_judge::definition::game::Game;
use tree_judge::playing::playable::Answer;
use tree_judge::problems::abc398e::search::{moves, with_edge};
use tree_judge::problems::{GAMES, abc398e, agc014d, cf1110g};
use tree_judge::tree::board::Board;

fn searched(game: &Game, n: usize) -> Vec<(Board, Answer)> {
    let solved = game.small_boards(n, &mut Rng::with_seed(n as u64));
    for (board, answer) in &solved {
        assert_eq!((game.answer)(board), *answer, "the judge's linear answer on {board:?}");
    }
    solved
}

#[test]
fn agc014d_agrees_with_search_to_12() {
    for (board, answer) in (2..=12).flat_map(|n| searched(&agc014d::GAME, n)) {
        // Starting a process is most of the cost, so the larger trees go to the pasted build alone.
        for build in if board.size() <= 10 { &BUILDS } else { &[BuildKind::Pasted][..] } {
            let outcome = build.solve("agc014d", board.tree_text());
            assert_eq!(outcome, Outcome::success(answer), "{build:?}, {board:?}");
        }
    }
}

#[test]
fn cf1110g_agrees_with_search_to_11_with_every_colouring() {
    for n in 1..=11 {
        let (boards, answers): (Vec<_>, Vec<_>) = searched(&cf1110g::GAME, n).into_iter().unzip();
        let input = (cf1110g::GAME.write)(&boards);
        for build in BUILDS {
            let Outcome { status, stdout, stderr } = build.solve("cf1110g", &*input);
            assert_eq!((status, stdout.lines().count()), (Some(0), boards.len()), "{stderr}");
            for ((board, &answer), ours) in boards.iter().zip(&answers).zip(stdout.lines()) {
                assert_eq!(ours, answer, "{build:?}, {board:?}");
            }
        }
    }
}

#[test]
fn abc398e_wins_when_played_out_to_10() {
    let mut rng = Rng::with_seed(1);
    for (board, answer) in (2..=10).flat_map(|n| searched(&abc398e::GAME, n)) {
        for build in BUILDS {
            assert_wins(build, &board, answer, &mut rng);
        }
    }
}

/// Legality comes from the rules here, not from a 2-colouring.
fn assert_wins(build: BuildKind, board: &Board, answer: Answer, rng: &mut Rng) {
    let mut live = Live::start(Command::new(build.binary("abc398e")));
    live.send(&board.tree_text());
    assert_eq!(live.hear(), answer, "{build:?}, {board:?}");
    let mut graph = board.neighbour_bits();
    let mut programs_turn = answer == "First";
    let text = |[i, j]: [usize; 2]| format!("{} {}", i + 1, j + 1);
    while let Some(any) = rng.choice(moves(&graph)) {
        let edge = if programs_turn {
            let line = live.hear();
            moves(&graph).into_iter().find(|&edge| text(edge) == line).expect("a legal move")
        } else {
            live.send(&text(any));
            any
        };
        graph = with_edge(&graph, edge);
        programs_turn = !programs_turn;
    }
    assert!(!programs_turn, "{build:?} lost on {board:?}");
    live.send("-1 -1");
    assert_eq!(live.status(), Some(0));
}

/// The search itself is held to the statements' own answers.
#[test]
fn search_agrees_with_the_official_samples() {
    for (game, count) in GAMES.into_iter().zip([3, 1, 1]) {
        for number in 1..=count {
            let file = root().join(format!("samples/{}/sample-{number}.in", game.name));
            let official = fs::read_to_string(file.with_extension("out")).unwrap();
            let boards = parse(game, fs::read(&file).unwrap()).unwrap();
            for (board, answer) in boards.into_iter().zip(official.lines()) {
                let solved = (game.search)(&Board::new(board.edges.clone()));
                assert!(solved.contains(&(board, answer)), "{file:?}");
            }
        }
    }
}
