//! The inputs of `test` are legal, and expose each kind of mistake that shuffled, round and
//! uniform ones miss. A mistake's cost is counted here, not timed.

use crate::common::{assert_obeys_the_constraints, assert_obeys_the_sizes, hidden_defects};
use itertools::Itertools;
use std::collections::VecDeque;
use tree_judge::definition::game::Game;
use tree_judge::judging::input::Input;
use tree_judge::judging::plan::{recipes, small_inputs};
use tree_judge::problems::abc398e::sides::{legal_moves, sides};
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

/// Each vertex's distance from the nearest leaf, or from vertex 1 if that is nearer.
fn remoteness(board: &Board) -> Vec<usize> {
    let neighbours = board.neighbours();
    let mut distance = vec![usize::MAX; board.size() + 1];
    let starts = board.vertices().filter(|&v| v == 1 || neighbours[v].len() == 1);
    let mut queue: VecDeque<_> = starts.map(|v| (v, 0)).collect();
    while let Some((v, steps)) = queue.pop_front() {
        if distance[v] == usize::MAX {
            distance[v] = steps;
            queue.extend(neighbours[v].iter().map(|&u| (u, steps + 1)));
        }
    }
    distance
}

/// A kind of vertex.
#[derive(Clone, Copy)]
enum Kind {
    Free { degree: usize },
    White { degree: usize },
}

/// Whether the board has just one or two vertices of this kind, and they lie thousands of edges from
/// each leaf and from vertex 1. A program that searches only so far from those sees none.
fn hides_far_inside(board: &Board, kind: Kind) -> bool {
    if board.size() < 4000 {
        return false;
    }
    let neighbours = board.neighbours();
    let fits = |&v: &Vertex| match kind {
        Kind::Free { degree } => !board.marked[v] && neighbours[v].len() == degree,
        Kind::White { degree } => board.marked[v] && neighbours[v].len() == degree,
    };
    let fitting = board.vertices().filter(fits).collect_vec();
    if !(1..=2).contains(&fitting.len()) {
        return false;
    }
    let remoteness = remoteness(board);
    fitting.iter().all(|&v| remoteness[v] >= 2000)
}

fn odd_branches_of_defects(board: &Board) -> Vec<usize> {
    hidden_defects(board).into_iter().map(|(_, odd_branches)| odd_branches).collect()
}

/// Whether it is an odd path on which this many of the lowest and of the highest inner vertices lie
/// at an even distance from the ends. From such a root, all other vertices get a partner.
fn misleads_roots(board: &Board, count: usize) -> bool {
    let n = board.size();
    if n.is_multiple_of(2) {
        return false;
    }
    let neighbours = board.neighbours();
    let (ends, inner): (Vec<_>, Vec<_>) = board.vertices().partition(|&v| neighbours[v].len() == 1);
    let depth = board.rooted(ends[0]).depths();
    let mut roots = inner.iter().take(count).chain(inner.iter().rev().take(count));
    ends.len() == 2 && roots.all(|&root| depth[root].is_multiple_of(2))
}

#[test]
fn the_test_data_of_agc014d_exposes_each_family_of_mistakes() {
    let own: &[Mistake] = &[
        ("a depth limit of N - 2, from root 1", |input| is_deepest(&input.boards[0], 100_000, 1)),
        ("a depth limit of N - 2, from root N", |input| {
            is_deepest(&input.boards[0], 100_000, 100_000)
        }),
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
        ("giving up, and guessing Second", |input| {
            hides_far_inside(&input.boards[0], Kind::Free { degree: 3 })
                && odd_branches_of_defects(&input.boards[0]) == [3, 3]
        }),
        ("giving up at a fork, and guessing First", |input| {
            input.expected == ["Second"]
                && hides_far_inside(&input.boards[0], Kind::Free { degree: 3 })
        }),
        ("giving up, but not on small defects", |input| {
            hides_far_inside(&input.boards[0], Kind::Free { degree: 7 })
                && odd_branches_of_defects(&input.boards[0]) == [5, 5]
        }),
        ("3 roots from each end, on a tiny tree", |input| {
            input.boards[0].size() <= 30 && misleads_roots(&input.boards[0], 3)
        }),
        ("1,000 roots from each end, on a small tree", |input| {
            input.boards[0].size() <= 5000 && misleads_roots(&input.boards[0], 1000)
        }),
        ("as many roots as time allows", |input| misleads_roots(&input.boards[0], 20_000)),
        ("a one-byte count of odd branches", |input| {
            odd_branches_of_defects(&input.boards[0]) == [257; 2]
        }),
        ("a one-byte count of defects", |input| {
            odd_branches_of_defects(&input.boards[0]) == [3; 256]
        }),
    ];
    assert_all_exposed(&agc014d::GAME, &[IN_BOTH_BATCH_PROBLEMS, own].concat());
}

#[test]
fn each_shape_comes_at_the_largest_size() {
    for game in [&agc014d::GAME, &cf1110g::GAME] {
        let planned = recipes(game, 1).unwrap();
        let largest = planned.iter().filter(|recipe| recipe.n == *game.sizes.end());
        let names = largest.map(|recipe| recipe.shape.name).sorted().dedup();
        // At that size it prints the same as `large-then-ones`.
        let wanted = game.shapes().map(|shape| shape.name).filter(|&it| it != "path-then-tiny");
        assert!(names.eq(wanted.sorted()), "{}", game.name);
    }
}

#[test]
fn from_every_size_on_one_of_at_most_twice_that_size_has_each_answer() {
    for game in [&agc014d::GAME, &cf1110g::GAME] {
        let planned = recipes(game, 1).unwrap().into_iter().filter(|it| it.n * it.copies <= 70_000);
        let inputs = planned.map(|recipe| Input::generated(game, &recipe));
        let single =
            inputs.filter(|input| input.boards.len() == 1 && input.boards[0].size() % 2 == 0);
        let sizes =
            single.map(|input| (input.expected[0], input.boards[0].size())).into_group_map();
        for answer in game.answers {
            let sizes = sizes[answer].iter().chain(&[65_536]).sorted();
            assert!(sizes.tuple_windows().all(|(&a, &b)| b <= 2 * a), "{} {answer}", game.name);
        }
    }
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

fn follows_a_large_case(input: &Input, answer: &str) -> bool {
    input.boards.iter().map(Board::size).eq([250_000; 2]) && input.expected[1] == answer
}

/// For a program that leaves early on a degree of 4 or on an inner white vertex.
fn steps_from_white_leaves(board: &Board) -> usize {
    let neighbours = board.neighbours();
    let most_neighbours = |v: Vertex| if board.marked[v] { 1 } else { 3 };
    let leaves_early = board.vertices().any(|v| neighbours[v].len() > most_neighbours(v));
    if leaves_early { 0 } else { board.marks().count() * board.size() }
}

/// For a program that takes the vertices in this order and stops at the first that meets rule 1 or 2.
/// Until then, it searches the whole tree from each fork and from each white leaf.
fn steps_up_to_a_win(board: &Board, vertices: impl Iterator<Item = Vertex>) -> usize {
    let neighbours = board.neighbours();
    let degree = |v: Vertex| neighbours[v].len() + usize::from(board.marked[v]);
    let long_arms = |v: Vertex| {
        neighbours[v].iter().filter(|&&u| degree(u) > 1).count() + usize::from(board.marked[v])
    };
    let before = vertices.take_while(|&v| degree(v) < 3 || degree(v) == 3 && long_arms(v) < 2);
    before.filter(|&v| degree(v) == 3 || board.marked[v]).count() * board.size()
}

fn is_slow_upwards(board: &Board) -> bool {
    steps_up_to_a_win(board, board.vertices()) > 30 * TOO_MANY
}

fn is_slow_downwards(board: &Board) -> bool {
    steps_up_to_a_win(board, board.vertices().rev()) > 30 * TOO_MANY
}

#[test]
fn the_test_data_of_cf1110g_exposes_each_family_of_mistakes() {
    let own: &[Mistake] = &[
        ("a depth limit of N - 2, from root 1", |input| is_deepest(&input.boards[0], 500_000, 1)),
        ("a depth limit of N - 2, from root N", |input| {
            is_deepest(&input.boards[0], 500_000, 500_000)
        }),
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
        ("overlooking a remote fork", |input| {
            input.boards.iter().any(|it| hides_far_inside(it, Kind::Free { degree: 3 }))
        }),
        ("the same for degree 4", |input| {
            input.boards.iter().any(|it| hides_far_inside(it, Kind::Free { degree: 4 }))
        }),
        ("the same for degree 5", |input| {
            input.boards.iter().any(|it| hides_far_inside(it, Kind::Free { degree: 5 }))
        }),
        ("the same for white", |input| {
            input.boards.iter().any(|it| hides_far_inside(it, Kind::White { degree: 2 }))
        }),
        ("the same for a white fork", |input| {
            input.boards.iter().any(|it| hides_far_inside(it, Kind::White { degree: 3 }))
        }),
        ("clearing too little before a draw", |input| follows_a_large_case(input, "Draw")),
        ("clearing too little before a win", |input| follows_a_large_case(input, "White")),
        ("a search from each white leaf", |input| {
            steps_from_white_leaves(&input.boards[0]) > TOO_MANY
        }),
        ("a search from each fork, from the lowest label to a win", |input| {
            input.boards[0].is_unmarked() && is_slow_upwards(&input.boards[0])
        }),
        ("the same from the highest", |input| {
            input.boards[0].is_unmarked() && is_slow_downwards(&input.boards[0])
        }),
        ("a search from each white leaf, from the lowest label to a win", |input| {
            !input.boards[0].is_unmarked() && is_slow_upwards(&input.boards[0])
        }),
        ("the same from the highest white leaf", |input| {
            !input.boards[0].is_unmarked() && is_slow_downwards(&input.boards[0])
        }),
        ("a memset for n = 1", |input| repeats(input, 1, "")),
        ("a memset for n = 3", |input| repeats(input, 3, "rule")),
        ("a memset in rule 1", |input| repeats(input, 5, "rule 1")),
        ("a memset in rule 2", |input| repeats(input, 6, "rule 2")),
        ("a memset in rule 3", |input| repeats(input, 7, "rule 3")),
        ("a memset in rule 1, behind a shortcut", |input| repeats(input, 10, "rule 1")),
        ("a memset in rule 2, behind a shortcut", |input| repeats(input, 10, "rule 2")),
        ("a memset in rule 3, behind a shortcut", |input| repeats(input, 10, "rule 3")),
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
        ("a depth limit of N - 2, from root 1", |input| is_deepest(&input.boards[0], 100, 1)),
        ("a depth limit of N - 2, from root N", |input| is_deepest(&input.boards[0], 100, 100)),
        ("room for 98 neighbours", |input| is_star_of(input, 100)),
    ];
    assert_all_exposed(&abc398e::GAME, mistakes);
}

#[test]
fn abc398e_has_a_move_to_play_at_every_size_and_on_a_side_of_every_size() {
    for seed in 1..=3 {
        let planned = recipes(&abc398e::GAME, seed).unwrap();
        let mut boards = planned.iter().flat_map(|recipe| recipe.boards(|_| ())).collect_vec();
        boards.retain(|board| !legal_moves(board).is_empty());
        assert!(boards.iter().map(Board::size).dedup().eq(11..=100));
        let all_sides = boards.iter().flat_map(sides).map(|side| side.len());
        assert!(all_sides.sorted().dedup().eq(2..=98));
        let of_vertex_1 = boards.iter().map(|board| sides(board)[0].len());
        assert_eq!(of_vertex_1.minmax().into_option(), Some((2, 98)));
    }
}
