//! abc398e over pipes that stay open: it must flush, read no further than a move, and exit.

mod common;

use common::{Live, binary, games, path};
use std::process::Command;

#[test]
fn small_games() {
    games::assert_wins_small_games(&binary("abc398e"));
}

#[test]
fn the_longest_game() {
    games::assert_wins_the_longest_game(&binary("abc398e"));
}

#[test]
fn a_judge_may_give_up_early() {
    let mut live = Live::start(Command::new(binary("abc398e")));
    live.send(&path(2000));
    assert_eq!([live.hear(), live.hear()], ["First", "1 4"]); // 999 * 999 moves.
    live.send("-1 -1");
    assert_eq!(live.status(), Some(0));
}
