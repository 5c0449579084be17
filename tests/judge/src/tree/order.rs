//! Ways to write down one tree. Shuffling alone hides the faults that tidy inputs expose.

use super::board::{Board, Vertex, ascending};
use Order::*;
use clap::ValueEnum;
use fastrand::Rng;

/// The examples are for the path of five vertices.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Order {
    /// Random labels, and edges in random order and direction
    Shuffled,
    /// From the root outwards: 1 2, 2 3, 3 4, 4 5
    Forward,
    /// The same edges, last first: 4 5, 3 4, 2 3, 1 2
    Backward,
    /// Each edge turned round: 2 1, 3 2, 4 3, 5 4
    Flipped,
    /// The root is N: 5 4, 4 3, 3 2, 2 1
    Descending,
    /// The root is N and comes last, as in the star 1 5, 2 5, 3 5, 4 5
    Inward,
    /// Every second edge first: 2 3, 4 5, 1 2, 3 4
    Alternate,
    /// Low and high labels in turn: 1 5, 5 2, 2 4, 4 3
    Zigzag,
    /// Labels grow from the middle: 5 3, 3 1, 1 2, 2 4
    Centred,
    /// The edges of forward, in random order
    Scattered,
    /// Random labels, and edges sorted with their smaller end first
    Sorted,
    /// The edges of forward, under random labels but for 1 and N, as in 1 4, 4 2, 2 3, 3 5
    Masked,
    /// The edges of masked, last first
    MaskedBackward,
}

impl Order {
    /// The masked orders are not among them, as only a few shapes need those.
    pub const UNSHUFFLED: &[Self] = &[
        Forward, Backward, Flipped, Descending, Inward, Alternate, Zigzag, Centred, Scattered,
        Sorted,
    ];
    /// They put a shape's root at vertex 1 and at vertex N, where programs have theirs.
    pub const ROOTED: &[Self] = &[Forward, Descending];

    /// `built` has its labels and edges in the order `Forward`.
    pub fn arrange(self, built: Board, rng: &mut Rng) -> Board {
        let n = built.size();
        let mut board = match self {
            Shuffled | Sorted => built.shuffled(rng),
            Descending | Inward => relabelled(built, |v| n + 1 - v),
            Zigzag => relabelled(built, |v| if v % 2 == 1 { v / 2 + 1 } else { n + 1 - v / 2 }),
            Centred => relabelled(built, |v| from_the_middle(v, n.div_ceil(2))),
            Masked | MaskedBackward => masked(built, rng),
            _ => built,
        };
        let edges = &mut board.edges;
        match self {
            Backward | MaskedBackward => edges.reverse(),
            Flipped => *edges = edges.iter().map(|&[u, v]| [v, u]).collect(),
            Inward => edges.as_flattened_mut().reverse(),
            Alternate => {
                let every_second = |first| edges.iter().copied().skip(first).step_by(2);
                *edges = every_second(1).chain(every_second(0)).collect();
            }
            Scattered => rng.shuffle(edges),
            Sorted => {
                *edges = edges.iter().copied().map(ascending).collect();
                edges.sort_unstable();
            }
            _ => {}
        }
        board
    }
}

fn relabelled(board: Board, label: impl Fn(Vertex) -> Vertex) -> Board {
    let edges = board.edges.iter().map(|edge| edge.map(&label));
    Board::new(edges.collect()).with_marks(board.marks().map(&label))
}

/// A search from vertex 1 or N goes the same way as before, but misses the cache.
fn masked(board: Board, rng: &mut Rng) -> Board {
    let mut label: Vec<_> = (0..=board.size()).collect();
    if let [_nobody, _first, between @ .., _last] = &mut label[..] {
        rng.shuffle(between);
    }
    relabelled(board, |v| label[v])
}

fn from_the_middle(v: Vertex, middle: Vertex) -> Vertex {
    if v <= middle { 2 * (middle - v) + 1 } else { 2 * (v - middle) }
}
