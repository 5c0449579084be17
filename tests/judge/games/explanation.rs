//! Why a board has its answer, in a form that can be printed, drawn and tested.

use super::Answer;
use super::board::{Edge, Vertex, ascending};

/// Up to this size a tree is drawn in the terminal, and a list is printed whole.
pub const SMALL: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    White,
    Black,
}

#[derive(Default)]
pub struct Explanation {
    pub answer: Answer,
    pub reason: String,
    pub details: Vec<String>,
    /// The colours before the first move.
    pub painted: Vec<(Vertex, Colour)>,
    /// A winning line: white and black in turn, white first.
    pub moves: Vec<Vertex>,
    pub pairs: Vec<Edge>,
    /// What the two vertices of a pair are to each other, such as "matched with".
    pub pairing: &'static str,
}

/// The items numbered from 0 to `count`, with the middle left out if there are more than `most`.
fn abridged(count: usize, most: usize, show: impl Fn(usize) -> String) -> Vec<String> {
    if count <= most {
        return (0..count).map(show).collect();
    }
    let gap = format!("... {} more ...", count - 6);
    (0..3).map(&show).chain([gap]).chain((count - 3..count).map(&show)).collect()
}

/// A line for each round of a game.
pub fn rounds(count: usize, show: impl Fn(usize) -> String) -> Vec<String> {
    abridged(count, SMALL / 2, |round| format!("{}. {}", round + 1, show(round)))
}

pub fn vertex_list(vertices: &[Vertex]) -> String {
    abridged(vertices.len(), SMALL, |index| vertices[index].to_string()).join(", ")
}

pub fn pair_list(pairs: &[Edge]) -> String {
    let mut sorted: Vec<_> = pairs.iter().copied().map(ascending).collect();
    sorted.sort_unstable();
    abridged(pairs.len(), SMALL, |index| format!("{}-{}", sorted[index][0], sorted[index][1]))
        .join(", ")
}
