//! abc398e over pipes that stay open: it must flush, read no further than a move, and exit.

use crate::common::{BUILDS, Build, Live, binary, path};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::process::Command;

/// Plays the judge's side: `first_reply` if there is one, and then the highest move that is left.
fn play(
    build: Build,
    tree: &str,
    side: &str,
    moves: impl IntoIterator<Item = String>,
    first_reply: &[&str],
) {
    let mut left = BTreeSet::from_iter(moves);
    let mut script = first_reply.iter().map(|reply| reply.to_string());
    let mut live = Live::start(Command::new(build.binary("abc398e")));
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

#[test]
fn small_games() {
    for (tree, side, moves, first_reply) in [
        (path(2), "Second", &[][..], &[][..]),
        (path(3), "Second", &[], &[]),
        (path(4), "First", &["1 4"], &[]),
        ("4/1 2/2 3/2 4".into(), "Second", &[], &[]),
        (path(6), "Second", &["1 4", "1 6", "2 5", "3 6"], &[]),
        (path(5), "Second", &["1 4", "2 5"], &["1 4"]),
        ("6/1 2/2 3/3 4/4 5/4 6".into(), "First", &["1 4", "2 5", "2 6"], &["2 5"]),
    ] {
        for build in BUILDS {
            play(build, &tree, side, moves.iter().map(|edge| edge.to_string()), first_reply);
        }
    }
}

#[test]
fn the_longest_game() {
    let pairs = (1..=100).tuple_combinations().filter(|(i, j)| j - i > 1 && (j - i) % 2 == 1);
    for build in BUILDS {
        play(build, &path(100), "First", pairs.clone().map(|(i, j)| format!("{i} {j}")), &[]);
    }
}

#[test]
fn a_judge_may_give_up_early() {
    let mut live = Live::start(Command::new(binary("abc398e")));
    live.send(&path(2000));
    assert_eq!([live.hear(), live.hear()], ["First", "1 4"]); // 999 * 999 moves.
    live.send("-1 -1");
    assert_eq!(live.status(), Some(0));
}
