//! Boards on both sides of the line between a draw and a win. N chooses the parity.

use crate::games::Shape;
use crate::games::board::{Board, Vertex};
use crate::games::trees::{path, random, star};
use fastrand::Rng;

pub const SHAPES: &[Shape] = &[
    // With the plain path, these are the families that hold every draw.
    Shape::new("white-end", 2, |n, _| vec![path(n).with_marks([1])], "a path with one white end"),
    Shape::new(
        "white-ends",
        3,
        |n, _| vec![path(n).with_marks([1, n])],
        "a path with both ends white",
    ),
    Shape::new("fork", 4, |n, _| vec![fork(n)], "a path with one end forked into two leaves"),
    Shape::new(
        "fork-white-end",
        4,
        |n, _| vec![fork(n).with_marks([1])],
        "a fork, and the far end white",
    ),
    Shape::new("two-forks", 6, |n, _| vec![two_forks(n)], "a path with both ends forked"),
    // Their near misses.
    Shape::new(
        "white-second",
        4,
        |n, _| vec![path(n).with_marks([2])],
        "a path, white beside an end",
    ),
    Shape::new("white-prong", 4, |n, _| vec![fork(n).with_marks([n])], "a fork with a white leaf"),
    Shape::new("long-prong", 6, |n, _| vec![path_with(n, &[n - 3])], "a fork with two long arms"),
    Shape::new("trident", 5, |n, _| vec![path_with(n, &[n - 3; 2])], "an end with three leaves"),
    Shape::new("three-forks", 8, |n, _| vec![path_with(n, &[2, 3, n - 4])], "one fork too many"),
    // As white as the rules allow.
    Shape::new("white-star", 2, |n, _| vec![star(n).with_marks(2..=n)], "a star with white leaves"),
    Shape::new("most-white", 1, |n, rng| vec![most_white(n, rng)], "random, as white as it may be"),
    // Batches.
    Shape::new("many-small", 1, many_small, "random cases of 10 vertices"),
    Shape::new("near-draws", 1, near_draws, "small draws, half of them with one change"),
    Shape::new("after-larger", 1, after_larger, "small draws, each after a larger, whiter case"),
];

/// A path, and the last of the n vertices as leaves on the given ones.
fn path_with(n: usize, leaves_on: &[Vertex]) -> Board {
    Board::grown(n, |v| leaves_on.get(n - v).copied().unwrap_or(v - 1))
}

fn fork(n: usize) -> Board {
    path_with(n, &[n - 2])
}

fn two_forks(n: usize) -> Board {
    path_with(n, &[2, n - 3])
}

/// Whitens those of the vertices, in turn, that the rules still allow.
fn whiten(mut board: Board, vertices: impl IntoIterator<Item = Vertex>) -> Board {
    let neighbours = board.neighbours();
    let mut whites_beside = vec![0; board.size() + 1];
    for v in vertices.into_iter().take(board.size() - 1) {
        let beside_a_pair = neighbours[v].iter().any(|&u| board.marked[u] && whites_beside[u] > 0);
        if !board.marked[v] && whites_beside[v] < 2 && !beside_a_pair {
            board.marked[v] = true;
            neighbours[v].iter().for_each(|&u| whites_beside[u] += 1);
        }
    }
    board
}

fn most_white(n: usize, rng: &mut Rng) -> Board {
    whiten(random(n, rng), (1..=n).rev())
}

/// A member of one of the families, which is a draw unless its parity is wrong.
fn any_family(n: usize, rng: &mut Rng) -> Board {
    let family = SHAPES[..5].get(rng.usize(..6)).filter(|family| family.smallest <= n);
    family.map_or(path(n), |family| (family.build)(n, rng).remove(0))
}

/// Cases of n vertices in all. `case` gets each one's index and the number of vertices left.
fn batch(mut left: usize, mut case: impl FnMut(usize, usize) -> Board) -> Vec<Board> {
    let mut boards = Vec::new();
    while left > 0 {
        boards.push(case(boards.len(), left));
        left -= boards[boards.len() - 1].size();
    }
    boards
}

fn many_small(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |_, left| {
        let size = left.min(10);
        whiten(random(size, rng), (0..rng.usize(..4)).map(|_| rng.usize(1..=size)))
    })
}

fn near_draws(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |_, left| {
        let size = left.min(rng.usize(10..=25));
        let mut board = any_family(size, rng);
        match rng.usize(..4) {
            0 if size >= 10 => board.marked[rng.usize(1..=size)] = true,
            1 if size >= 10 => board.edges[size - 2][0] = rng.usize(1..size), // Moves a leaf.
            _ => {}
        }
        board
    })
}

fn after_larger(n: usize, rng: &mut Rng) -> Vec<Board> {
    batch(n, |index, left| match index % 2 {
        0 => most_white(left.min(rng.usize(16..=30)), rng),
        _ => any_family(left.min(rng.usize(4..=12)), rng),
    })
}
