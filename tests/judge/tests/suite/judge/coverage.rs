//! The inputs of `test` are legal, and expose each kind of mistake that shuffled, round and
//! uniform ones miss. A mistake's cost is counted here, not timed.

use crate::common::{assert_obeys_the_constraints, assert_obeys_the_sizes};
use itertools::Itertools;
use tree_judge::definition::game::Game;
use tree_judge::judging::input::Input;
use tree_judge::judging::plan::{recipes, small_inputs};
use tree_judge::problems::{abc398e, agc014d, cf1110g};
use tree_judge::tree::board::{Board, Edge, Vertex};

/// More steps than fit a time limit.
const TOO_MANY: usize = 2_000_000_000;

/// A mistake, and whether an input exposes it.
type Mistake = (&'static str, fn(&Input) -> bool);

fn assert_all_exposed(game: &Game, mistakes: &[Mistake]) {
    let mut unexposed = mistakes.to_vec();
    let recipes = recipes(game, 1).unwrap();
    assert!(recipes.is_sorted_by_key(|recipe| recipe.n * recipe.copies), "the smallest first");
    for recipe in recipes {
        let input = Input::generated(game, &recipe);
        assert_eq!(input.boards.len(), input.expected.len());
        assert_obeys_the_sizes(game, &input.boards);
        // The answers are found before the boards are put in order, which must not change them.
        if recipe.n * recipe.copies <= 2000 {
            assert_obeys_the_constraints(game, &input.boards);
            assert!(input.boards.iter().map(game.answer).eq(input.expected.iter().copied()));
        }
        unexposed.retain(|(_, is_exposed_by)| !is_exposed_by(&input));
    }
    assert_eq!(unexposed.iter().map(|&(name, _)| name).collect_vec(), [""; 0], "{}", game.name);
}

fn depth_from(root: Vertex, board: &Board) -> usize {
    board.rooted(root).depths().into_iter().max().unwrap()
}

fn is_deepest(board: &Board, n: usize, root: Vertex) -> bool {
    board.size() == n && depth_from(root, board) == n - 1
}

fn has_degree(board: &Board, degree: usize) -> bool {
    let neighbours = board.neighbours();
    board.vertices().any(|v| neighbours[v].len() == degree)
}

fn is_star_of(input: &Input, n: usize) -> bool {
    input.boards[0].size() == n && has_degree(&input.boards[0], n - 1)
}

/// The steps of a last find for every vertex, in a union-find without compression or ranks.
/// `link` gets the leaders of an edge's two ends, and returns the lower and the upper one.
fn union_find_steps(board: &Board, link: fn(Edge) -> Edge) -> usize {
    // The shortcuts only speed up the count.
    let mut shortcut = (0..=board.size()).collect_vec();
    let mut size = vec![1; board.size() + 1];
    let mut steps = 0;
    for edge in &board.edges {
        let leaders = edge.map(|mut v| {
            while shortcut[v] != v {
                shortcut[v] = shortcut[shortcut[v]];
                v = shortcut[v];
            }
            v
        });
        let [lower, upper] = link(leaders);
        shortcut[lower] = upper;
        size[upper] += size[lower];
        steps += size[lower];
    }
    steps
}

fn is_long_and_sorted(edges: impl ExactSizeIterator<Item = Edge>) -> bool {
    edges.len().pow(2) / 2 > TOO_MANY && edges.is_sorted()
}

const IN_BOTH_BATCH_PROBLEMS: &[Mistake] = &[
    ("union under the smaller label", |input| {
        union_find_steps(&input.boards[0], |[a, b]| [a.max(b), a.min(b)]) > TOO_MANY
    }),
    ("union under the larger label", |input| {
        union_find_steps(&input.boards[0], |[a, b]| [a.min(b), a.max(b)]) > TOO_MANY
    }),
    ("union under the first end", |input| {
        union_find_steps(&input.boards[0], |[a, b]| [b, a]) > TOO_MANY
    }),
    ("union under the second end", |input| {
        union_find_steps(&input.boards[0], |leaders| leaders) > TOO_MANY
    }),
    ("first-pivot quicksort", |input| is_long_and_sorted(input.boards[0].edges.iter().copied())),
    ("insertion sort", |input| is_long_and_sorted(input.boards[0].edges.iter().copied().rev())),
    ("a one-byte degree of 0", |input| is_star_of(input, 257)),
    ("a one-byte degree of 1", |input| is_star_of(input, 258)),
    ("a two-byte degree of 0", |input| is_star_of(input, 65_537)),
    ("a two-byte degree of 1", |input| is_star_of(input, 65_538)),
];

#[test]
fn the_test_data_of_agc014d_exposes_each_family_of_mistakes() {
    let own: &[Mistake] = &[
        ("depth from 1 one short", |input| is_deepest(&input.boards[0], 100_000, 1)),
        ("depth from N one short", |input| is_deepest(&input.boards[0], 100_000, 100_000)),
        ("Kuhn's matching", |input| {
            let forward = (1..100_000).map(|v| [v, v + 1]);
            input.boards[0].edges.iter().copied().eq(forward)
        }),
        ("a one-byte degree in a matched tree", |input| {
            input.expected == ["Second"] && has_degree(&input.boards[0], 257)
        }),
        ("all pairs of neighbours in a matched tree", |input| {
            input.expected == ["Second"] && has_degree(&input.boards[0], 50_000)
        }),
    ];
    assert_all_exposed(&agc014d::GAME, &[IN_BOTH_BATCH_PROBLEMS, own].concat());
}

/// Whether all 50,000 cases have this size and are decided by this reason.
fn repeats(input: &Input, n: usize, reason: &str) -> bool {
    let board = &input.boards[0];
    let is_repeated = input.boards.len() == 50_000 && input.boards.iter().all_equal();
    is_repeated && board.size() == n && (cf1110g::GAME.explain)(board).headline("").contains(reason)
}

/// The steps of clearing, in each case that is large enough, all that was ever in use.
fn clearing_steps(input: &Input, smallest: usize, in_use: fn(&Board) -> usize) -> usize {
    let mut capacity = 0;
    let mut steps = 0;
    for board in input.boards.iter().filter(|board| board.size() >= smallest) {
        steps += capacity;
        capacity = capacity.max(in_use(board));
    }
    steps
}

#[test]
fn the_test_data_of_cf1110g_exposes_each_family_of_mistakes() {
    let own: &[Mistake] = &[
        ("depth from 1 one short", |input| is_deepest(&input.boards[0], 500_000, 1)),
        ("depth from N one short", |input| is_deepest(&input.boards[0], 500_000, 500_000)),
        ("no room for all the gadgets", |input| input.boards[0].marks().count() == 499_999),
        ("a one-byte count of whites", |input| input.boards[0].marks().count() == 256),
        ("a one-byte count of cases", |input| input.boards.len() == 256),
        ("clearing what once was large", |input| clearing_steps(input, 1, Board::size) > TOO_MANY),
        ("the same, after a shortcut", |input| clearing_steps(input, 4, Board::size) > TOO_MANY),
        ("the same, for the white vertices", |input| {
            clearing_steps(input, 4, |board| board.marks().count()) > TOO_MANY
        }),
        ("room by the first case", |input| {
            input.boards.last().unwrap().size() > 1000 * input.boards[0].size()
        }),
        ("a memset for n = 1", |input| repeats(input, 1, "")),
        ("a memset for n = 3", |input| repeats(input, 3, "rule")),
        ("a memset in rule 1", |input| repeats(input, 5, "rule 1")),
        ("a memset in rule 2", |input| repeats(input, 6, "rule 2")),
        ("a memset in rule 3", |input| repeats(input, 7, "rule 3")),
        ("a memset for two forks", |input| {
            repeats(input, 6, "Draw: a path with two leaves on each end")
        }),
        ("a memset for a white end", |input| {
            repeats(input, 5, "Draw: a path with one white end and")
        }),
    ];
    assert_all_exposed(&cf1110g::GAME, &[IN_BOTH_BATCH_PROBLEMS, own].concat());
}

#[test]
fn the_small_boards_of_cf1110g_are_split_into_legal_inputs() {
    let inputs = small_inputs(&cf1110g::GAME, 10, 1);
    assert_eq!(inputs.iter().map(|input| input.boards.len()).collect_vec(), [50_000, 677]);
}

#[test]
fn the_test_data_of_abc398e_exposes_each_family_of_mistakes() {
    let mistakes: &[Mistake] = &[
        ("depth from 1 one short", |input| is_deepest(&input.boards[0], 100, 1)),
        ("depth from N one short", |input| is_deepest(&input.boards[0], 100, 100)),
        ("room for 98 neighbours", |input| is_star_of(input, 100)),
    ];
    assert_all_exposed(&abc398e::GAME, mistakes);
}
