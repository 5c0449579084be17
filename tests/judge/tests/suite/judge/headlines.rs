//! A headline is a claim too. Each is held to game search, and to what the picture shows.

use super::strategies::explained;
use itertools::Itertools;
use tree_judge::playing::minimax::{Minimax, Paints};
use tree_judge::playing::playable::{Side, Value};
use tree_judge::problems::abc398e::search::moves;
use tree_judge::problems::cf1110g::strategy::{Rule, winning_rule};
use tree_judge::problems::{abc398e, agc014d, cf1110g};
use tree_judge::tree::board::Board;
use tree_judge::tree::positions::bit;

fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

#[test]
fn agc014d_says_whether_there_is_a_perfect_matching_and_promises_no_vertex() {
    for (board, why) in explained(&agc014d::GAME) {
        // Which vertex stays white can be Second's choice.
        assert_eq!(numbers_in(&why.reason), [0; 0], "{}", why.reason);
        let mut sets = board.edges.iter().combinations(board.size().div_ceil(2));
        let is_matched = sets.any(|edges| edges.into_iter().flatten().all_unique());
        assert_eq!(why.reason.contains("has a perfect matching"), is_matched, "{board:?}");
        assert_eq!(why.reason.contains("has no perfect matching"), !is_matched, "{board:?}");
    }
}

#[test]
fn cf1110g_speaks_of_the_board_as_it_is_drawn() {
    for (board, why) in explained(&cf1110g::GAME) {
        let text = why.text(&board, "");
        assert!(!text.contains("fork") && !text.contains("gadget"), "{text}");
        let reason = why.reason.rsplit(" of the proof, ").next().unwrap();
        match winning_rule(&board) {
            Some(Rule::DegreeFour | Rule::TwoLongArms) => {
                assert_names_a_winning_vertex(reason, &board)
            }
            Some(Rule::TwoForks) | None => assert_names_the_shape(reason, &board),
        }
    }
}

fn assert_names_a_winning_vertex(reason: &str, board: &Board) {
    let [v, count] = numbers_in(reason)[..] else { panic!("{reason}") };
    let neighbours = board.neighbours();
    assert_eq!(neighbours[v].len(), count, "{reason}: {board:?}");
    assert_eq!(reason.starts_with("white vertex"), board.marked[v], "{reason}: {board:?}");
    let leaves = neighbours[v].iter().filter(|&&u| !board.marked[u] && neighbours[u].len() == 1);
    assert!(!reason.contains("at most one is a free leaf") || leaves.count() <= 1, "{board:?}");
    if !board.marked[v] && board.size() <= 8 {
        let paints = Paints { white: board.marks().chain([v]).map(bit).sum(), black: 0 };
        let mut search = Minimax::for_values(board, cf1110g::search::ending);
        assert_eq!(search.prospect(paints, Side::Second).for_first, Value::Win, "{board:?}");
    }
}

fn assert_names_the_shape(reason: &str, board: &Board) {
    let neighbours = board.neighbours();
    let split_ends = board.vertices().filter(|&v| neighbours[v].len() == 3).count();
    let white_degrees = board.marks().map(|v| neighbours[v].len()).collect_vec();
    let shape = match (&white_degrees[..], split_ends) {
        ([], 0) => "with no white vertex",
        ([], 1) => "with two leaves on one end",
        ([], 2) => "with two leaves on each end",
        ([1], 0) => "with one white end",
        ([1], 1) => "with one white end and two leaves on the other",
        ([1, 1], 0) => "with both ends white",
        ([2], 0) if board.size() == 3 => "of three with only its middle white",
        _ => panic!("{reason}: {board:?}"),
    };
    assert_eq!(reason.split(';').next().unwrap(), format!("a path {shape}"), "{board:?}");
}

#[test]
fn abc398e_derives_its_count_from_the_two_sides() {
    for (board, why) in explained(&abc398e::GAME) {
        let depth = board.rooted(1).depths();
        let p = board.vertices().filter(|&v| depth[v].is_multiple_of(2)).count();
        let q = board.size() - p;
        let count = moves(&board.neighbour_bits()).len();
        assert_eq!(numbers_in(&why.reason), [count, p, q, p, q, board.size() - 1]);
        assert_eq!(why.reason.contains("is odd"), why.answer == "First");
    }
}
