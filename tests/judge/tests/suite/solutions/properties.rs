//! The solutions on generated inputs. Every seed is fixed.

use crate::common::*;
use fastrand::Rng;
use itertools::Itertools;
use tree_judge::definition::game::Game;
use tree_judge::problems::GAMES;
use tree_judge::tree::board::Board;

/// The words that our binary answers with. The judge of abc398e gives up at once.
fn our_answers(build: BuildKind, game: &Game, text: &str, cases: usize) -> Vec<String> {
    let end = if game.is_interactive() { "-1 -1" } else { "" };
    let outcome = build.solve(game.name, [text, end].concat());
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.lines().take(cases).map(Into::into).collect()
}

/// The larger size is past the point where two bytes wrap round. `largest` goes on to the limits.
#[test]
fn every_shape_is_solved_at_an_odd_size_and_at_an_even_one() {
    for game in GAMES {
        let large = 70_000.min(*game.sizes.end());
        for (shape, n) in game.shapes().cartesian_product([large / 10 + 1, large]) {
            let boards = generated(shape, n, 1);
            assert_obeys_the_constraints(game, &boards);
            let text = (game.write)(&boards);
            let expected = boards.iter().map(game.answer).collect_vec();
            for build in BUILDS {
                let is_right = our_answers(build, game, &text, boards.len()) == expected;
                assert!(
                    is_right,
                    "{build:?}: cargo judge gen {} {} {n} --seed 1",
                    game.name, shape.name
                );
            }
        }
    }
}

#[test]
fn every_labelling_gets_the_answer_of_game_search() {
    let rng = &mut Rng::with_seed(2);
    for game in GAMES {
        let solved = game.small_boards(8, rng);
        for same_answer in solved.into_iter().into_group_map_by(|&(_, answer)| answer).values() {
            let rng = &mut Rng::with_seed(5);
            for (board, answer) in same_answer.iter().cycle().take(40) {
                let text = (game.write)(&[board.shuffled(rng)]);
                assert_eq!(our_answers(BuildKind::Cargo, game, &text, 1), [*answer], "{text}");
            }
        }
    }
}

/// Random bytes fail at the first token, so most of these are valid inputs with a few changed.
fn arbitrary_bytes(game: &Game, rng: &mut Rng) -> Vec<u8> {
    let shape = rng.choice(game.general_shapes().collect_vec()).unwrap();
    let n = rng.usize(8..=14).max(shape.smallest);
    let mut bytes = (game.write)(&generated(shape, n, rng.u64(..))).into_bytes();
    if game.is_interactive() {
        bytes.extend(lines("-1 -1").bytes());
    }
    for _ in 0..[1, 1, 1, 2, 5, 200][rng.usize(..6)] {
        let new = match rng.usize(..3) {
            0 => None,
            1 => rng.choice(*b"0123456789+ \n\rWN\xC2\xA0\xFF\xFE"),
            _ => Some(rng.u8(..)),
        };
        let at = rng.usize(..bytes.len());
        bytes.splice(at..at + rng.usize(..2), new);
    }
    bytes
}

/// What docs/input.md accepts, read the plain way, with no code of the validator's.
fn plainly_read(game: &Game, bytes: &[u8]) -> Option<Vec<Board>> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_end();
    let mut tokens = text.strip_suffix('\u{1A}').unwrap_or(text).split_whitespace();
    let has_cases = game.most_cases > 1;
    let cases: usize = if has_cases { tokens.next()?.parse().ok()? } else { 1 };
    let mut boards = Vec::new();
    for _ in 0..cases {
        let n = tokens.next()?.parse().ok().filter(|n| game.sizes.contains(n))?;
        let mut vertex = || tokens.next()?.parse().ok().filter(|v| (1..=n).contains(v));
        let edges = (1..n).map(|_| Some([vertex()?, vertex()?])).collect::<Option<_>>()?;
        let letters = if has_cases { tokens.next()?.to_uppercase() } else { "N".repeat(n) };
        if letters.len() != n || letters.contains(|letter| !"WN".contains(letter)) {
            return None;
        }
        let board = Board::new(edges).with_marks(letters.match_indices('W').map(|(at, _)| at + 1));
        if board.rooted(1).order.len() != n || !is_playable(&board) {
            return None;
        }
        boards.push(board);
    }
    let is_ended = match game.is_interactive() {
        true => tokens.take(2).eq(["-1", "-1"]),
        false => tokens.next().is_none(),
    };
    (is_ended && cases > 0).then_some(boards)
}

#[test]
fn arbitrary_bytes_get_the_right_answer_or_one_line() {
    let rng = &mut Rng::with_seed(3);
    for game in GAMES {
        let mut valid = 0;
        for _ in 0..250 {
            let bytes = arbitrary_bytes(game, rng);
            let Outcome { status, stdout, stderr } = solve(game.name, &*bytes);
            let context = format!("{stderr}{}", bytes.escape_ascii());
            if let Some(boards) = plainly_read(game, &bytes) {
                valid += 1;
                assert_eq!(status, Some(0), "{context}");
                let answers = stdout.lines().filter(|line| !line.contains(' '));
                assert!(answers.eq(boards.iter().map(game.answer)), "{context}");
            } else {
                assert_eq!((status, stderr.lines().count()), (Some(1), 1), "{context}");
                assert!(stderr.starts_with("error: "), "{context}");
            }
        }
        assert!((20..230).contains(&valid), "{valid} of the inputs were valid");
    }
}
