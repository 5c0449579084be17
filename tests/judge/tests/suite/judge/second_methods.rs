//! A program may take another path through its code on some inputs: a search on small ones, or an
//! early exit. Each test states the rule by which the test data reaches what lies behind such a branch.

use crate::common::{assert_obeys_the_constraints, hidden_defects};
use itertools::{Itertools, iproduct};
use std::collections::HashSet;
use tree_judge::definition::game::Game;
use tree_judge::definition::recipe::Recipe;
use tree_judge::judging::input::Input;
use tree_judge::judging::plan::recipes;
use tree_judge::problems::cf1110g::search::{every_colouring, has_three};
use tree_judge::problems::{agc014d, cf1110g};
use tree_judge::tree::board::{Board, Neighbours, Vertex};
use tree_judge::tree::enumeration::all_trees;
use tree_judge::tree::order::Order;
use tree_judge::tree::positions::{bit, bits};

/// The inputs of `test` with these shapes, from this size on.
fn planned(game: &'static Game, shapes: &[&str], size: usize) -> impl Iterator<Item = Input> {
    let all = recipes(game, 1).unwrap().into_iter();
    let wanted = all.filter(move |it| shapes.contains(&it.shape.name) && it.n >= size);
    wanted.map(|recipe| Input::generated(game, &recipe))
}

/// By game search.
fn draws_of(n: usize) -> Vec<Board> {
    let searched = all_trees(n).iter().flat_map(every_colouring).collect_vec();
    searched.into_iter().filter(|(_, answer)| *answer == "Draw").map(|(board, _)| board).collect()
}

/// Its vertices, white vertices and leaves, which tell the drawn boards apart.
fn kind(board: &Board) -> [usize; 3] {
    [board.size(), board.marks().count(), with_degree(1, board)]
}

fn with_degree(degree: usize, board: &Board) -> usize {
    let neighbours = board.neighbours();
    board.vertices().filter(|&v| neighbours[v].len() == degree).count()
}

#[test]
fn every_draw_of_5_to_10_vertices_fills_an_input_by_itself() {
    let all = recipes(&cf1110g::GAME, 1).unwrap().into_iter();
    let repeated = all.filter(|it| it.copies == 50_000 && it.order == Order::Forward);
    let boards = repeated.flat_map(|recipe| Recipe { copies: 1, ..recipe }.boards(|_| ()));
    let drawn = boards.filter(|board| (cf1110g::GAME.answer)(board) == "Draw");
    let kinds = drawn.map(|board| kind(&board)).collect::<HashSet<_>>();
    for draw in (5..=10).flat_map(draws_of) {
        assert!(kinds.contains(&kind(&draw)), "{draw:?}");
    }
}

#[test]
fn every_uncoloured_draw_of_7_to_10_vertices_fills_one_under_ever_new_labels_too() {
    let mut kinds = HashSet::new();
    for input in planned(&cf1110g::GAME, &["small-paths", "small-forks", "small-two-forks"], 0) {
        assert_eq!(input.expected, ["Draw"; 50_000]);
        assert!(input.boards.iter().map(|board| &board.edges).unique().count() > 49_000);
        kinds.insert(input.boards.iter().map(kind).all_equal_value().unwrap());
    }
    let uncoloured = (7..=10).flat_map(draws_of).filter(Board::is_unmarked);
    assert_eq!(kinds, uncoloured.map(|board| kind(&board)).collect());
}

/// A search that stops at the first good move. `mine` are the vertices of the player to move.
fn gets_his_way(
    tree: &[usize],
    mine: usize,
    theirs: usize,
    is_white: bool,
    steps: &mut u64,
) -> bool {
    *steps += 1;
    let free = ((1 << tree.len()) - 1) & !mine & !theirs;
    match has_three(tree, theirs) {
        true => false,
        false if free == 0 => !is_white,
        false => bits(free).any(|v| !gets_his_way(tree, theirs, mine | 1 << v, !is_white, steps)),
    }
}

#[test]
fn the_draws_of_7_to_10_vertices_also_come_in_turn_and_make_a_search_slow() {
    for (n, input) in (7..=10).zip_eq(planned(&cf1110g::GAME, &["small-draws"], 0)) {
        assert_eq!(input.expected, ["Draw"; 50_000]);
        assert!(input.boards.iter().all(|board| board.size() == n));
        let draws = draws_of(n).iter().map(kind).collect::<HashSet<_>>();
        let copies = input.boards.iter().map(kind).counts();
        assert!(draws.iter().all(|draw| copies[draw] == 50_000 / draws.len()), "{copies:?}");

        let mut steps = 0;
        for board in &input.boards[..20] {
            let whites = board.marks().map(bit).sum();
            assert!(!gets_his_way(&board.neighbour_bits(), whites, 0, true, &mut steps));
        }
        assert!(n < 9 || steps * 50_000 / 20 > 100_000_000, "{steps} for 20 boards of {n}");
    }
}

/// One cause of a win, as a program sees it that builds no gadgets.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    /// A vertex that meets rule 1 or 2, with its neighbours by kind.
    Vertex {
        is_white: bool,
        free_leaves: usize,
        white_leaves: usize,
        inner: usize,
    },
    Parity {
        white_ends: usize,
    },
}

/// Stated afresh from the rules. Rule 3 counts even where another one holds.
fn ways_to_win(board: &Board) -> Vec<Way> {
    let neighbours = board.neighbours();
    let degree = |v: Vertex| neighbours[v].len() + usize::from(board.marked[v]);
    let mut ways = Vec::new();
    for v in board.vertices().filter(|&v| degree(v) >= 3) {
        let leaves = neighbours[v].iter().filter(|&&u| neighbours[u].len() == 1).collect_vec();
        let white_leaves = leaves.iter().filter(|&&&u| board.marked[u]).count();
        let free_leaves = leaves.len() - white_leaves;
        let inner = neighbours[v].len() - leaves.len();
        if degree(v) > 3 || free_leaves < 2 {
            ways.push(Way::Vertex { is_white: board.marked[v], free_leaves, white_leaves, inner });
        }
    }
    let whites = board.marks().count();
    let forks = whites + board.vertices().filter(|&v| degree(v) == 3).count();
    if forks == 2 && (board.size() + 3 * whites) % 2 == 1 {
        ways.push(Way::Parity { white_ends: whites });
    }
    ways
}

/// All that meet rule 2 or 3 on a large board. For rule 1, those that one change makes of a draw.
fn every_way() -> Vec<Way> {
    let mut ways = (0..=2).map(|white_ends| Way::Parity { white_ends }).collect_vec();
    for (is_white, free_leaves, white_leaves, inner) in iproduct!([false, true], 0..4, 0..3, 1..4) {
        let degree = usize::from(is_white) + free_leaves + white_leaves + inner;
        let is_a_changed_fork = degree == 4 && free_leaves >= 2;
        if degree == 3 && free_leaves < 2 || is_a_changed_fork {
            ways.push(Way::Vertex { is_white, free_leaves, white_leaves, inner });
        }
    }
    ways
}

#[test]
fn a_program_that_drops_any_one_way_to_win_on_large_boards_gets_a_wrong_answer() {
    let mut cases = Vec::new();
    for input in planned(&cf1110g::GAME, &["single-changes"], 499_999) {
        assert_obeys_the_constraints(&cf1110g::GAME, &input.boards);
        assert_eq!(input.boards.len(), 99);
        for (board, answer) in input.boards.iter().zip(input.expected) {
            let ways = ways_to_win(board);
            assert!(board.size() > 5000 && ways.is_empty() == (answer == "Draw"));
            cases.push((board.size() % 2, ways));
        }
    }
    assert_eq!(every_way().len(), 3 + 8 + 4);
    for dropped in every_way() {
        let missed = cases.iter().filter(|(_, ways)| *ways == [dropped]);
        let parities = missed.map(|(parity, _)| parity).unique().count();
        // Rule 3 holds in only one.
        assert_eq!(parities, if let Way::Parity { .. } = dropped { 1 } else { 2 }, "{dropped:?}");
    }
    assert_eq!(cases.iter().filter(|(_, ways)| ways.is_empty()).count(), 9, "the draws");
}

/// Whether a program answers White at once, on seeing this vertex.
type Exit = fn(&Board, &Neighbours, Vertex) -> bool;

const RULE_1: Exit = |board, tree, v| tree[v].len() + usize::from(board.marked[v]) >= 4;
const BARE_RULE_2: Exit =
    |_, tree, v| tree[v].len() == 3 && tree[v].iter().filter(|&&u| tree[u].len() > 1).count() >= 2;
const WW: Exit = |board, tree, v| board.marked[v] && tree[v].iter().any(|&u| board.marked[u]);
const WNW: Exit = |board, tree, v| tree[v].iter().filter(|&&u| board.marked[u]).count() >= 2;
const INNER_WHITE: Exit = |board, tree, v| board.marked[v] && tree[v].len() > 1;

fn is_let_through(board: &Board, exits: &[Exit]) -> bool {
    let tree = board.neighbours();
    !exits.iter().any(|exit| board.vertices().any(|v| exit(board, &tree, v)))
}

#[test]
fn behind_each_choice_of_early_exits_comes_the_largest_share_of_white_vertices() {
    let rules: [&[Exit]; 3] = [&[], &[RULE_1], &[RULE_1, BARE_RULE_2]];
    // In sixtieths, for each of the rules. They follow from counting the edges at the free vertices.
    let shares: [(&[Exit], [usize; 3]); 5] = [
        (&[], [60, 48, 40]),
        (&[WW], [60, 40, 30]),
        (&[WNW], [40, 40, 30]),
        (&[WW, WNW], [30, 30, 20]),
        (&[INNER_WHITE], [60, 30, 0]),
    ];
    let names = "path white-star white-comb stripes pairs-on-forks singles-on-forks \
        pairs-on-comb pairs-on-path pairs-apart singles-apart";
    let names = names.split(' ').collect_vec();
    let largest = planned(&cf1110g::GAME, &names, 500_000).flat_map(|it| it.boards).collect_vec();
    for (row, (on_colours, shares)) in shares.into_iter().enumerate() {
        for (on_degrees, share) in rules.into_iter().zip(shares) {
            let exits = [on_colours, on_degrees].concat();
            let most = |board: &Board| board.size() * share / 60;
            let mut white_enough = largest.iter().filter(|it| it.marks().count() + 2 >= most(it));
            assert!(white_enough.any(|board| is_let_through(board, &exits)), "row {row}: {share}");
        }
    }
}

#[test]
fn the_fullest_containers_come_before_49_999_draws_of_each_tiny_size() {
    type Count = fn(&Board) -> usize;
    let whites: Count = |board| board.marks().count();
    // What a container holds, the exits that come first, and the most that it can get, in tenths.
    let containers: [(&str, Count, &[Exit], usize); 5] = [
        ("star-then-tiny", whites, &[], 10),
        ("pairs-then-tiny", whites, &[RULE_1], 8),
        ("comb-then-tiny", whites, &[RULE_1, WW, WNW], 5),
        ("comb-then-tiny", |board| with_degree(3, board), &[RULE_1], 5),
        (
            "path-then-tiny large-then-ones",
            |board| with_degree(2, board),
            &[RULE_1, BARE_RULE_2, INNER_WHITE],
            10,
        ),
    ];
    for (shapes, count, exits, tenths) in containers {
        let mut sizes = Vec::new();
        for input in planned(&cf1110g::GAME, &shapes.split(' ').collect_vec(), 400_000) {
            let (large, tiny) = input.boards.split_first().unwrap();
            assert_eq!(input.expected[1..], ["Draw"; 49_999]);
            let size = tiny.iter().map(Board::size).all_equal_value().unwrap();
            let room = 500_000 - 49_999 * size;
            assert!(count(large) + 6 >= room * tenths / 10, "{shapes}, before cases of {size}");
            assert!(is_let_through(large, exits), "{shapes}");
            sizes.push(size);
        }
        assert!(sizes.into_iter().sorted().eq(1..=5), "{shapes}");
    }
}

#[test]
fn the_hidden_defects_have_an_ordinary_degree_and_labels_in_the_middle() {
    let mut in_the_middle = 0;
    for input in planned(&agc014d::GAME, &["hidden-defect"], 100_000) {
        let board = &input.boards[0];
        let neighbours = board.neighbours();
        let defects = hidden_defects(board);
        let higher = board.vertices().filter(|&v| neighbours[v].len() > 3).count();
        let equal = board.vertices().filter(|&v| neighbours[v].len() == 3).count();
        assert!(input.expected == ["First"] && higher > 5000 && equal > 10_000);
        assert_eq!(defects.iter().map(|&(v, _)| neighbours[v].len()).collect_vec(), [3, 3]);
        in_the_middle += usize::from(defects.iter().all(|(v, _)| (49_000..51_000).contains(v)));
    }
    assert!(in_the_middle >= 2, "in the orders that are not shuffled");
}
