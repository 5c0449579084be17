//! Single boards on both sides of the line between a draw and a win. N chooses the parity.

use crate::definition::shape::Generator::{Fixed, Random};
use crate::definition::shape::Shape;
use crate::tree::board::{Board, Vertex};
use crate::tree::shapes::{binary, comb, path, random, star};
use fastrand::Rng;

/// Every drawn board is a plain path or one of these.
pub const DRAW_FAMILIES: &[Shape] = &[
    Shape::new("white-end", 2, Fixed(|n| path(n).with_marks([1])), "a path with one white end"),
    Shape::new("white-ends", 3, Fixed(|n| path(n).with_marks([1, n])), "a path, both ends white"),
    Shape::new("fork", 4, Fixed(fork), "a path with one end forked into two leaves"),
    Shape::new("fork-white-end", 4, Fixed(|n| fork(n).with_marks([1])), "a fork, far end white"),
    Shape::new("two-forks", 6, Fixed(two_forks), "a path, both ends forked"),
];

pub const WINS: &[Shape] = &[
    // Near misses of the draws.
    Shape::new("white-second", 4, Fixed(|n| path(n).with_marks([2])), "white beside a path's end"),
    Shape::new("white-prong", 4, Fixed(|n| fork(n).with_marks([n])), "a fork with a white leaf"),
    Shape::new("long-prong", 6, Fixed(|n| path_with(n, &[n - 3])), "a fork with two long arms"),
    Shape::new("trident", 5, Fixed(|n| path_with(n, &[n - 3; 2])), "an end with three leaves"),
    Shape::new("three-forks", 8, Fixed(|n| path_with(n, &[2, 3, n - 4])), "one fork too many"),
    // Very white ones.
    Shape::new("white-star", 2, Fixed(white_star), "a star with white leaves"),
    Shape::new("stripes", 2, Fixed(stripes), "a path on which every second vertex is white"),
    Shape::new("most-white", 1, Random(most_white), "random, as white as it may be"),
    Shape::new("white-binary", 3, Fixed(|n| white_leaves(binary(n))), "binary, with white leaves"),
    Shape::new("white-comb", 3, Fixed(|n| white_leaves(comb(n))), "a comb with white leaves"),
];

/// A path, and the last of the n vertices as leaves on the given ones.
fn path_with(n: usize, leaves_on: &[Vertex]) -> Board {
    Board::grown(n, |v| leaves_on.get(n - v).copied().unwrap_or(v - 1))
}

pub fn fork(n: usize) -> Board {
    path_with(n, &[n - 2])
}

pub fn two_forks(n: usize) -> Board {
    path_with(n, &[2, n - 3])
}

pub fn white_star(n: usize) -> Board {
    star(n).with_marks(2..=n)
}

fn stripes(n: usize) -> Board {
    path(n).with_marks((2..=n).step_by(2))
}

fn white_leaves(tree: Board) -> Board {
    let neighbours = tree.neighbours();
    let leaves = tree.vertices().filter(|&v| neighbours[v].len() == 1);
    tree.with_marks(leaves)
}

pub fn most_white(n: usize, rng: &mut Rng) -> Board {
    whiten(random(n, rng), (1..=n).rev())
}

/// Whitens those of the vertices, in turn, that the rules still allow.
pub fn whiten(mut board: Board, vertices: impl IntoIterator<Item = Vertex>) -> Board {
    let neighbours = board.neighbours();
    let mut whites_beside = vec![0; board.size() + 1];
    for v in vertices.into_iter().take(board.size() - 1) {
        let beside_a_pair = neighbours[v].iter().any(|&u| board.marked[u] && whites_beside[u] > 0);
        if !board.marked[v] && whites_beside[v] < 2 && !beside_a_pair {
            board.marked[v] = true;
            for &u in &neighbours[v] {
                whites_beside[u] += 1;
            }
        }
    }
    board
}

/// A path or a member of one of the families, which is a draw unless its parity is wrong.
pub fn any_family(n: usize, rng: &mut Rng) -> Board {
    member_of(rng.usize(..FAMILIES), n, rng)
}

/// The plain paths count as the last family.
pub const FAMILIES: usize = DRAW_FAMILIES.len() + 1;

/// A plain path, if the family has no member that small.
pub fn member_of(family: usize, n: usize, rng: &mut Rng) -> Board {
    match DRAW_FAMILIES.get(family) {
        Some(family) if family.smallest <= n => family.built(n, rng).remove(0),
        _ => path(n),
    }
}
