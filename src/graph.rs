//! The graph of an ABC398E game, which decides whether a move of the judge's is legal.

use crate::components::{Components, Edge};
use crate::error::{Error, Result};
use crate::formats::Case;
use std::collections::HashSet;

pub struct Graph {
    /// Two vertices share a component if an edge between them would close an odd cycle.
    sides: Components,
    edges: HashSet<Edge>,
}

impl Graph {
    pub fn new(tree: &Case) -> Self {
        // v + n stands for "the side opposite v".
        let n = tree.size();
        let mut sides = Components::default();
        sides.reset(2 * n);
        for &[u, v] in &tree.edges {
            sides.join(u, v + n);
            sides.join(v, u + n);
        }
        Self { sides, edges: tree.edges.iter().copied().collect() }
    }

    /// The solution's moves use up edges too. They are not input, so they are not checked.
    pub fn add_solutions_moves(&mut self, printed: &str) {
        let vertices: Vec<_> = printed.split_whitespace().flat_map(str::parse).collect();
        self.edges.extend(vertices.as_chunks().0);
    }

    pub fn add_judges_move(&mut self, [i, j]: Edge, line: usize) -> Result<()> {
        let fault = if self.sides.find(i) == self.sides.find(j) {
            "closes an odd cycle"
        } else if self.edges.contains(&[i, j]) || self.edges.contains(&[j, i]) {
            "is already there"
        } else {
            self.edges.insert([i, j]);
            return Ok(());
        };
        Err(Error(format!("line {line}: the edge {i} {j} {fault}")))
    }
}
