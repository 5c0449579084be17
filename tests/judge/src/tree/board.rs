//! A tree with marked vertices: the part of a position that all three games share.

use super::positions::bit;
use fastrand::Rng;
use std::ops::{Index, RangeInclusive};

/// Counted from 1, as in the input. Vectors indexed by vertex leave entry 0 unused.
pub type Vertex = usize;
pub type Edge = [Vertex; 2];

/// The parent of a root.
pub const NOBODY: Vertex = 0;

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Board {
    pub edges: Vec<Edge>,
    pub marked: Vec<bool>,
}

impl Board {
    pub fn new(edges: Vec<Edge>) -> Self {
        Self { marked: vec![false; edges.len() + 2], edges }
    }

    /// The tree in which each vertex from 2 to n hangs from an earlier one.
    pub fn grown(n: usize, mut parent: impl FnMut(Vertex) -> Vertex) -> Self {
        Self::new((2..=n).map(|v| [parent(v), v]).collect())
    }

    pub fn with_marks(mut self, vertices: impl IntoIterator<Item = Vertex>) -> Self {
        for v in vertices {
            self.marked[v] = true;
        }
        self
    }

    pub fn size(&self) -> usize {
        self.edges.len() + 1
    }

    pub fn vertices(&self) -> RangeInclusive<Vertex> {
        1..=self.size()
    }

    pub fn marks(&self) -> impl Iterator<Item = Vertex> {
        self.vertices().filter(|&v| self.marked[v])
    }

    pub fn is_unmarked(&self) -> bool {
        self.marks().next().is_none()
    }

    /// The same board under random labels, with its edges in random order and direction.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let mut label: Vec<_> = (0..=self.size()).collect();
        rng.shuffle(&mut label[1..]);
        let turn = |&[u, v]: &Edge| if rng.bool() { [u, v] } else { [v, u] }.map(|end| label[end]);
        let mut edges: Vec<_> = self.edges.iter().map(turn).collect();
        rng.shuffle(&mut edges);
        Self::new(edges).with_marks(self.marks().map(|v| label[v]))
    }

    /// The size and the edges, a line each.
    pub fn tree_text(&self) -> String {
        let mut digits = itoa::Buffer::new();
        let mut text = format!("{}\n", self.size());
        for &[u, v] in &self.edges {
            text += digits.format(u);
            text.push(' ');
            text += digits.format(v);
            text.push('\n');
        }
        text
    }

    pub fn neighbours(&self) -> Neighbours {
        let mut start = vec![0; self.size() + 2];
        for &v in self.edges.as_flattened() {
            start[v] += 1;
        }
        for v in 1..start.len() {
            start[v] += start[v - 1];
        }
        let mut all = vec![NOBODY; 2 * self.edges.len()];
        for [from, to] in self.edges.iter().rev().flat_map(|&[u, v]| [[u, v], [v, u]]) {
            start[from] -= 1;
            all[start[from]] = to;
        }
        Neighbours { start, all }
    }

    /// For a small board: each vertex's neighbours as a bit set. Entry and bit v - 1 stand for v.
    pub fn neighbour_bits(&self) -> Vec<usize> {
        let neighbours = self.neighbours();
        self.vertices().map(|v| neighbours[v].iter().copied().map(bit).sum()).collect()
    }

    /// Reaches each vertex at most once, so it also ends on edges that are no tree.
    pub fn rooted(&self, root: Vertex) -> Rooted {
        let neighbours = self.neighbours();
        let mut order = Vec::new();
        let mut parent = vec![NOBODY; self.size() + 1];
        let mut stack = vec![root];
        while let Some(v) = stack.pop() {
            order.push(v);
            for &child in neighbours[v].iter().rev() {
                if child != root && parent[child] == NOBODY {
                    parent[child] = v;
                    stack.push(child);
                }
            }
        }
        Rooted { order, parent }
    }
}

/// `neighbours[v]` lists the neighbours of v.
pub struct Neighbours {
    start: Vec<usize>,
    all: Vec<Vertex>,
}

impl Index<Vertex> for Neighbours {
    type Output = [Vertex];

    fn index(&self, v: Vertex) -> &[Vertex] {
        &self.all[self.start[v]..self.start[v + 1]]
    }
}

pub struct Rooted {
    /// Depth-first, parents before children.
    pub order: Vec<Vertex>,
    pub parent: Vec<Vertex>,
}

impl Rooted {
    /// Each vertex's distance from the root.
    pub fn depths(&self) -> Vec<usize> {
        let mut depth = vec![0; self.parent.len()];
        for &v in &self.order[1..] {
            depth[v] = depth[self.parent[v]] + 1;
        }
        depth
    }
}

/// The edge with its smaller end first.
pub fn ascending([u, v]: Edge) -> Edge {
    [u.min(v), u.max(v)]
}

pub fn total_size(boards: &[Board]) -> usize {
    boards.iter().map(Board::size).sum()
}
