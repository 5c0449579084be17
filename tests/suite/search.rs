//! Our binaries and the judge's linear-time answers, against game search on every small tree.

use crate::common::{Live, Outcome, root, solve};
use crate::games::abc398e::search::{moves, with_edge};
use crate::games::board::Board;
use crate::games::{Answer, GAMES, Game, abc398e, agc014d, cf1110g};
use fastrand::Rng;
use std::fs;

fn searched(game: &Game, n: usize) -> Vec<(Board, Answer)> {
    let solved = game.small_boards(n, &mut Rng::with_seed(n as u64));
    for (board, answer) in &solved {
        assert_eq!((game.answer)(board), *answer, "the judge's linear answer on {board:?}");
    }
    solved
}

#[test]
fn agc014d_to_12() {
    for (board, answer) in (2..=12).flat_map(|n| searched(&agc014d::GAME, n)) {
        assert_eq!(solve("agc014d", board.tree_text()), Outcome::success(answer), "{board:?}");
    }
}

#[test]
fn cf1110g_to_11_with_every_colouring() {
    for n in 1..=11 {
        let (boards, answers): (Vec<_>, Vec<_>) = searched(&cf1110g::GAME, n).into_iter().unzip();
        let Outcome { status, stdout, stderr } = solve("cf1110g", (cf1110g::GAME.write)(&boards));
        assert_eq!((status, stdout.lines().count()), (Some(0), boards.len()), "{stderr}");
        for ((board, answer), ours) in boards.iter().zip(answers).zip(stdout.lines()) {
            assert_eq!(ours, answer, "{board:?}");
        }
    }
}

/// Legality comes from the rules here, not from a 2-colouring.
#[test]
fn abc398e_played_out_to_10() {
    let mut rng = Rng::with_seed(1);
    for (board, answer) in (2..=10).flat_map(|n| searched(&abc398e::GAME, n)) {
        let mut live = Live::start("abc398e");
        live.send(&board.tree_text());
        assert_eq!(live.hear(), answer, "{board:?}");
        let (mut graph, mut programs_turn) = (board.neighbour_bits(), answer == "First");
        let text = |[i, j]: [usize; 2]| format!("{} {}", i + 1, j + 1);
        while let Some(any) = rng.choice(moves(&graph)) {
            let edge = if programs_turn {
                let line = live.hear();
                moves(&graph).into_iter().find(|&edge| text(edge) == line).expect("a legal move")
            } else {
                live.send(&text(any));
                any
            };
            (graph, programs_turn) = (with_edge(&graph, edge), !programs_turn);
        }
        assert!(!programs_turn, "the program lost on {board:?}");
        live.send("-1 -1");
        assert_eq!(live.status(), Some(0));
    }
}

/// The search itself is held to the statements' own answers.
#[test]
fn search_agrees_with_the_official_samples() {
    for (game, count) in GAMES.into_iter().zip([3, 1, 1]) {
        for number in 1..=count {
            let file = root().join(format!("samples/{}/sample-{number}.in", game.name));
            let official = fs::read_to_string(file.with_extension("out")).unwrap();
            let boards = game.parse(&fs::read(&file).unwrap()).unwrap();
            for (board, answer) in boards.into_iter().zip(official.lines()) {
                let solved = (game.search)(&Board::new(board.edges.clone()));
                assert!(solved.contains(&(board, answer)), "{file:?}");
            }
        }
    }
}
