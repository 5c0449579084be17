//! Games of ABC398E over pipes that stay open, whose legal moves are known by construction.

use super::running::Live;
use super::text::path;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

/// Plays the judge's side: `first_reply` if there is one, and then the highest move that is left.
fn play(
    program: &Path,
    tree: &str,
    side: &str,
    moves: impl IntoIterator<Item = String>,
    first_reply: &[&str],
) {
    let mut left = BTreeSet::from_iter(moves);
    let mut script = first_reply.iter().map(|reply| reply.to_string());
    let mut live = Live::start(Command::new(program));
    live.send(tree);
    assert_eq!(live.hear(), side, "{tree}");
    let mut our_turn = side == "Second";
    while !left.is_empty() {
        if our_turn {
            let reply =
                script.next().filter(|reply| left.remove(reply)).or_else(|| left.pop_last());
            live.send(&reply.unwrap());
        } else {
            let played = live.hear();
            assert!(left.remove(&played), "{tree}: {played} is not legal");
        }
        our_turn = !our_turn;
    }
    assert!(our_turn, "{tree}: the program lost");
    live.send("-1 -1");
    assert_eq!(live.status(), Some(0), "{tree}");
}

pub fn assert_wins_small_games(program: &Path) {
    for (tree, side, moves, first_reply) in [
        (path(2), "Second", &[][..], &[][..]),
        (path(3), "Second", &[], &[]),
        (path(4), "First", &["1 4"], &[]),
        ("4/1 2/2 3/2 4".into(), "Second", &[], &[]),
        (path(6), "Second", &["1 4", "1 6", "2 5", "3 6"], &[]),
        (path(5), "Second", &["1 4", "2 5"], &["1 4"]),
        ("6/1 2/2 3/3 4/4 5/4 6".into(), "First", &["1 4", "2 5", "2 6"], &["2 5"]),
    ] {
        play(program, &tree, side, moves.iter().map(|edge| edge.to_string()), first_reply);
    }
}

pub fn assert_wins_the_longest_game(program: &Path) {
    let pairs = (1..=100).tuple_combinations().filter(|(i, j)| j - i > 1 && (j - i) % 2 == 1);
    play(program, &path(100), "First", pairs.clone().map(|(i, j)| format!("{i} {j}")), &[]);
}
