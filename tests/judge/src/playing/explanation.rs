//! Why a board has its answer, in a form that can be printed, drawn and tested.

use super::playable::{Answer, Side};
use crate::tree::board::{Board, Edge, Vertex, ascending};
use crate::tree::drawing::draw;
use itertools::Itertools;

/// Up to this size a tree is drawn in the terminal, and a list is printed whole.
pub const SMALL: usize = 20;

/// How a vertex is painted.
#[derive(Clone, Copy)]
pub struct Paint {
    pub side: Side,
    /// `None` if it is so from the start.
    pub round: Option<usize>,
}

#[derive(Default)]
pub struct Explanation {
    pub answer: Answer,
    pub reason: String,
    pub details: Vec<String>,
    /// The colours before the first move.
    pub painted: Vec<(Vertex, Side)>,
    /// A winning line: white and black in turn, white first.
    pub moves: Vec<Vertex>,
    pub pairs: Vec<Edge>,
    /// What the two vertices of a pair are to each other, such as "matched with".
    pub pairing: &'static str,
}

impl Explanation {
    /// `place` may name the case that it is about.
    pub fn headline(&self, place: &str) -> String {
        format!("{}{place}: {}.", self.answer, self.reason)
    }

    /// All of it, with a drawing if the board is small.
    pub fn text(&self, board: &Board, place: &str) -> String {
        let text = format!("{}\n{}\n", self.headline(place), self.details.join("\n"));
        if board.size() > SMALL { text } else { text + "\n" + &draw(board, |v| self.notes(v)) }
    }

    pub fn paint(&self, v: Vertex) -> Option<Paint> {
        if let Some(&(_, side)) = self.painted.iter().find(|&&(painted, _)| painted == v) {
            return Some(Paint { side, round: None });
        }
        let index = self.moves.iter().position(|&played| played == v)?;
        Some(Paint { side: Side::to_move(index), round: Some(index / 2 + 1) })
    }

    /// What a drawing says beside a vertex.
    fn notes(&self, v: Vertex) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(Paint { side, round }) = self.paint(v) {
            notes.push(match round {
                Some(round) => format!("{} in move {round}", side.colour()),
                None => side.colour().into(),
            });
        }
        let partners = partners(&self.pairs, v);
        if !partners.is_empty() {
            notes.push(format!("{} {}", self.pairing, partners.iter().join(", ")));
        }
        notes
    }
}

/// The other ends of the pairs that hold v.
pub fn partners(pairs: &[Edge], v: Vertex) -> Vec<Vertex> {
    let holding = pairs.iter().filter(|pair| pair.contains(&v));
    holding.map(|&[a, b]| if a == v { b } else { a }).collect()
}

pub fn parity(number: usize) -> &'static str {
    if number.is_multiple_of(2) { "even" } else { "odd" }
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
