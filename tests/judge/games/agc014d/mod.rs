//! AGC014D, Black and White Tree.

mod strategy;

use super::board::Board;
use super::positions::{Memo, bits};
use super::{Answer, Benchmark, Game, Shape, trees};
use fastrand::Rng;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "agc014d",
    sizes: 2..=100_000,
    most_cases: 1,
    time_limit: Duration::from_secs(2),
    megabytes: 256,
    allows: Board::is_unmarked,
    read: |scanner| Ok(vec![scanner.tree(2..=10_000_000)?]),
    write: |boards| boards[0].tree_text(),
    search: |tree| vec![(tree.clone(), search(tree))],
    answer,
    explain: strategy::explain,
    own_shapes: SHAPES,
    benchmark: Benchmark {
        shapes: &["path", "random", "matched"],
        vertices: |scale| 100_000 * scale,
    },
    interaction: None,
};

const SHAPES: &[Shape] = &[
    Shape::new("matched", 2, matched, "random, with a perfect matching if N is even"),
    Shape::new("comb", 2, comb, "a path with a leaf on each vertex, if N is even"),
    Shape::new("near-matched", 4, near_matched, "matched, but for three odd branches at a vertex"),
    Shape::new("equal-sides", 6, equal_sides, "no perfect matching, but a balanced 2-colouring"),
];

fn matched(n: usize, rng: &mut Rng) -> Vec<Board> {
    with_pairs(trees::path(2), n, rng)
}

fn comb(n: usize, _: &mut Rng) -> Vec<Board> {
    let spine = n.div_ceil(2);
    vec![Board::grown(n, |v| if v <= spine { v - 1 } else { v - spine })]
}

fn near_matched(n: usize, rng: &mut Rng) -> Vec<Board> {
    with_pairs(trees::star(4), n, rng)
}

fn equal_sides(n: usize, rng: &mut Rng) -> Vec<Board> {
    with_pairs(Board::grown(6, |v| if v <= 4 { 1 } else { 2 }), n, rng)
}

/// Hangs paths of two on a core of even size, which neither makes nor breaks a perfect matching.
/// The core's last vertices get one each first, so that twin leaves do not give the answer away.
fn with_pairs(core: Board, n: usize, rng: &mut Rng) -> Vec<Board> {
    let mut to_cover = core.vertices().rev();
    let mut edges = core.edges;
    for v in edges.len() + 2..=n {
        let mut anywhere = || to_cover.next().unwrap_or_else(|| rng.usize(1..v));
        edges.push([if v % 2 == 0 { v - 1 } else { anywhere() }, v]);
    }
    vec![Board::new(edges)]
}

/// A perfect matching must consist of the edges that cut off an odd subtree. For even n these touch
/// every vertex, so they are one exactly when there are n / 2 of them.
fn answer(board: &Board) -> Answer {
    let rooted = board.rooted(1);
    let mut size = vec![1; board.size() + 1];
    rooted.order.iter().rev().for_each(|&v| size[rooted.parent[v]] += size[v]);
    let odd_subtrees = board.vertices().filter(|&v| size[v] % 2 == 1).count();
    if 2 * odd_subtrees == board.size() { "Second" } else { "First" }
}

/// On a fully painted board: is a white vertex left, that is, one without a black neighbour?
pub fn white_survives(neighbours: &[usize], white: usize) -> bool {
    bits(white).any(|v| neighbours[v] & !white == 0)
}

fn search(tree: &Board) -> Answer {
    let mut search = Search { neighbours: tree.neighbour_bits(), memo: Memo::new(tree.size()) };
    if search.first_wins(0, 0) { "First" } else { "Second" }
}

struct Search {
    neighbours: Vec<usize>,
    memo: Memo<bool>,
}

impl Search {
    fn first_wins(&mut self, white: usize, black: usize) -> bool {
        if let Some(known) = *self.memo.at(white, black) {
            return known;
        }
        let free = ((1 << self.neighbours.len()) - 1) & !(white | black);
        let first_wins = if free == 0 {
            white_survives(&self.neighbours, white)
        } else if white.count_ones() == black.count_ones() {
            bits(free).any(|v| self.first_wins(white | 1 << v, black))
        } else {
            bits(free).all(|v| self.first_wins(white, black | 1 << v))
        };
        *self.memo.at(white, black).insert(first_wins)
    }
}
