//! The solutions on generated inputs. Every seed is fixed.

use crate::common::{Outcome, lines, solve};
use crate::games::board::Board;
use crate::games::{GAMES, Game};
use fastrand::Rng;
use itertools::Itertools;

/// The words that our binary answers with. The judge of abc398e gives up at once.
fn our_answers(game: &Game, boards: &[Board]) -> Vec<String> {
    let end = if game.interaction.is_some() { "-1 -1" } else { "" };
    let outcome = solve(game.name, (game.write)(boards) + end);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.lines().take(boards.len()).map(Into::into).collect()
}

#[test]
fn every_shape_at_an_odd_size_and_at_the_largest() {
    for game in GAMES {
        let largest = *game.sizes.end();
        for (shape, n) in game.shapes().cartesian_product([largest / 10 + 1, largest]) {
            let boards = shape.generate(n, 1);
            crate::generators::assert_obeys_the_constraints(game, &boards, n);
            let right = our_answers(game, &boards) == boards.iter().map(game.answer).collect_vec();
            assert!(right, "cargo judge gen {} {} {n} --seed 1", game.name, shape.name);
        }
    }
}

#[test]
fn relabelling_never_changes_an_answer() {
    let rng = &mut Rng::with_seed(2);
    for game in GAMES {
        for (shape, _) in game.shapes().cartesian_product(0..4) {
            let boards = shape.generate(rng.usize(8..=100), rng.u64(..));
            let relabelled = boards.iter().map(|board| board.shuffled(rng)).collect_vec();
            assert_eq!(our_answers(game, &boards), our_answers(game, &relabelled), "{boards:?}");
        }
    }
}

/// Random bytes fail at the first token, so most of these are valid inputs with a few changed.
fn arbitrary_bytes(game: &Game, rng: &mut Rng) -> Vec<u8> {
    let shape = rng.choice(game.shapes().collect_vec()).unwrap();
    let mut bytes = (game.write)(&shape.generate(rng.usize(8..=14), rng.u64(..))).into_bytes();
    if game.interaction.is_some() {
        bytes.extend(lines("-1 -1").bytes());
    }
    for _ in 0..[1, 1, 1, 2, 5, 200][rng.usize(..6)] {
        let likely = *rng.choice(b"0123456789 \n\rWN\xC2\xA0\xFF\xFE").unwrap();
        let new = [vec![], vec![likely], vec![rng.u8(..)]].into_iter().nth(rng.usize(..3));
        let at = rng.usize(..bytes.len());
        bytes.splice(at..at + rng.usize(..2), new.unwrap());
    }
    bytes
}

/// The judge's reader shares no code with the solutions', so each checks the other.
#[test]
fn arbitrary_bytes_get_the_right_answer_or_one_line() {
    let rng = &mut Rng::with_seed(3);
    for (game, _) in GAMES.into_iter().cartesian_product(0..400) {
        let bytes = arbitrary_bytes(game, rng);
        let (Outcome { status, stdout, stderr }, input) =
            (solve(game.name, &*bytes), bytes.escape_ascii());
        if status == Some(0) && game.interaction.is_none() {
            let boards = game.parse(&bytes).unwrap_or_else(|error| panic!("{error}: {input}"));
            assert!(stdout.lines().eq(boards.iter().map(game.answer)), "{input}");
        } else if status != Some(0) {
            assert_eq!((status, stderr.lines().count()), (Some(1), 1), "{stderr}{input}");
            assert!(stderr.starts_with("error: "), "{stderr}{input}");
        }
    }
}
