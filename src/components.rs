//! A union-find, and the check that edges form a tree.

use crate::error::{Error, Result};

/// Counted from 1, as in the input.
pub type Vertex = u32;
pub type Edge = [Vertex; 2];

/// Its memory is kept from case to case.
#[derive(Default)]
pub struct Components {
    leader: Vec<Vertex>,
}

impl Components {
    /// Leaves each vertex up to n on its own.
    pub fn reset(&mut self, n: u32) {
        self.leader.clear();
        self.leader.extend(0..n + 1);
    }

    /// The leader of a vertex's component. Halves the path to it on the way.
    pub fn find(&mut self, mut vertex: Vertex) -> Vertex {
        let leader = self.leader.as_mut_slice();
        loop {
            let above = leader[leader[vertex as usize] as usize];
            leader[vertex as usize] = above;
            vertex = above;
            if leader[vertex as usize] == vertex {
                return vertex;
            }
        }
    }

    /// False if the two were joined already.
    pub fn join(&mut self, u: Vertex, v: Vertex) -> bool {
        let a = self.find(u);
        let b = self.find(v);
        self.leader[a.min(b) as usize] = a.max(b);
        a != b
    }

    /// n - 1 edges are a tree if each joins two components.
    pub fn check_tree(&mut self, edges: &[Edge]) -> Result<()> {
        self.reset(edges.len() as u32 + 1);
        let Some(&[u, v]) = edges.iter().find(|&&[u, v]| !self.join(u, v)) else { return Ok(()) };
        let copies = edges.iter().filter(|&&edge| edge == [u, v] || edge == [v, u]).count();
        let fault = match copies {
            _ if u == v => "is a loop",
            1 => "closes a cycle",
            _ => "is repeated",
        };
        Err(Error(format!("not a tree: the edge {u} {v} {fault}")))
    }
}
