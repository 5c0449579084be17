//! `play` is a claim: its opponent is perfect, and its hints are right. Both are held against the
//! theorems here, through the text that a person sees.

use crate::common::line_after;
use fastrand::Rng;
use itertools::Itertools;
use tree_judge::definition::game::Game;
use tree_judge::playing::duel::Duel;
use tree_judge::playing::playable::{Side, Value};
use tree_judge::problems::{GAMES, abc398e, agc014d, cf1110g};
use tree_judge::tree::board::Board;

/// Every board up to a size, with each side and what the theorem promises it.
fn promises(game: &Game, largest: usize) -> Vec<(Board, Side, Value)> {
    let sizes = *game.sizes.start()..=largest;
    let mut promises = Vec::new();
    for (board, _) in sizes.flat_map(|n| game.small_boards(n, &mut Rng::with_seed(6))) {
        let [first, second] = match (game.answer)(&board) {
            "First" | "White" => [Value::Win, Value::Loss],
            "Draw" => [Value::Draw, Value::Draw],
            _ => [Value::Loss, Value::Win],
        };
        promises.push((board.clone(), Side::First, first));
        promises.push((board, Side::Second, second));
    }
    promises
}

fn result(output: &str) -> Value {
    match output.lines().last().unwrap().split_once(": ").unwrap().0 {
        "You win" => Value::Win,
        "Draw" => Value::Draw,
        "You lose" => Value::Loss,
        _ => panic!("{output}"),
    }
}

fn hints(duel: &mut Duel) -> Vec<String> {
    duel.hear("hint");
    let output = duel.take_output();
    let (_, list) = line_after("Best move", &output).split_once(": ").unwrap();
    list.split_once('.').unwrap().0.split(", ").map(Into::into).collect()
}

#[test]
fn following_the_hints_gets_the_boards_value() {
    let mut rng = Rng::with_seed(7);
    for (game, largest) in GAMES.into_iter().zip([10, 8, 10]) {
        for (board, side, promised) in promises(game, largest) {
            let mut duel = Duel::start(&game.play, board.clone(), Some(side), rng.u64(..));
            let mut output = duel.take_output();
            while !duel.is_over {
                let hint = rng.choice(hints(&mut duel)).unwrap();
                duel.hear(&hint);
                output = duel.take_output();
                assert!(!output.contains("gives away"), "{output}");
            }
            assert_eq!(result(&output), promised, "{side:?} on {board:?}");
        }
    }
}

/// Tries every way in which a person can play one side of a board.
struct Trial<'a> {
    game: &'static Game,
    board: &'a Board,
    side: Side,
}

impl Trial<'_> {
    /// The best result that is still to be had, and whether the last move was warned of. That must
    /// happen exactly when it lowered the best result.
    fn best_after(&self, typed: &[String]) -> Option<(Value, bool)> {
        let mut duel = Duel::start(&self.game.play, self.board.clone(), Some(self.side), 1);
        let mut output = duel.take_output();
        for line in typed {
            duel.hear(line);
            output = duel.take_output();
        }
        if !output.contains("\n\n") {
            return None; // Without a new drawing, the move was refused.
        }
        let was_warned = output.contains("gives away");
        if duel.is_over {
            return Some((result(&output), was_warned));
        }
        let moves = self.board.vertices().combinations(self.game.play.vertices_in_a_move);
        let lines = moves.map(|vertices| vertices.iter().join(" "));
        let ends =
            lines.filter_map(|line| self.best_after(&[typed, &[line]].concat())).collect_vec();
        let best = ends.iter().map(|&(value, _)| value).max().unwrap();
        for (value, was_warned) in ends {
            assert_eq!(was_warned, value < best, "{typed:?} on {:?}", self.board);
        }
        Some((best, was_warned))
    }
}

#[test]
fn no_way_of_playing_beats_what_the_theorem_promises() {
    for (game, largest) in [(&agc014d::GAME, 8), (&cf1110g::GAME, 6), (&abc398e::GAME, 7)] {
        for (board, side, promised) in promises(game, largest) {
            let (best, _) = Trial { game, board: &board, side }.best_after(&[]).unwrap();
            assert_eq!(best, promised, "{side:?} on {board:?}");
        }
    }
}

#[test]
fn the_opponent_wins_as_fast_as_it_can_and_resists_as_long_as_it_can() {
    let play = &cf1110g::GAME.play;
    // On this star, only the centre wins at once.
    let star = Board::grown(7, |_| 1).with_marks([2, 3]);
    // On this path, White takes 3 and threatens only 2. Any other reply loses sooner.
    let path = Board::grown(7, |v| v - 1).with_marks([1, 7]);
    for seed in 0..20 {
        let mut duel = Duel::start(play, star.clone(), Some(Side::Second), seed);
        assert!(duel.take_output().contains("White plays 1.") && duel.is_over);
        let mut duel = Duel::start(play, path.clone(), Some(Side::First), seed);
        duel.hear("3");
        assert!(duel.take_output().contains("Black plays 2."));
    }
    // Here White also wins with a leaf of 3, but a round later.
    let slow = Board::new(vec![[1, 2], [2, 3], [3, 4], [4, 5], [3, 6], [3, 7], [3, 8]]);
    let mut duel = Duel::start(play, slow.with_marks([1, 3, 5]), Some(Side::First), 1);
    assert_eq!(hints(&mut duel), ["2", "4"]);
}
