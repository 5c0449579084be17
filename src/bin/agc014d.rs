//! AGC014D, Black and White Tree: <https://atcoder.jp/contests/agc014/tasks/agc014_d>
//!
//! Second wins exactly when the tree has a perfect matching: he answers every white vertex with
//! its partner. Without one, First paints the parent of a leaf, Second must take the leaf, and the
//! pair drops out. She repeats this until a vertex is left with white neighbours only.
//!
//! ```text
//!     1 === 2 --- 3 === 4            1 === 2 --- 3
//!     all matched: Second            3 is left over: First
//! ```
//!
//! O(N) time and memory. On AtCoder, choose "Rust (rustc 1.89.0)".
#![allow(unexpected_cfgs)] // A judge knows no feature "cargo".

use proconio::input;
use std::io::{self, Write};

type Vertex = u32;
type Edge = (Vertex, Vertex);

const ROOT: Vertex = 1;
const NOBODY: Vertex = 0;

fn main() -> io::Result<()> {
    // This takes over stdin. An `input!` without `from &mut source` would fail on valid input.
    #[cfg(feature = "cargo")] // Cargo's build validates the input.
    let (mut source, mut output) = tree_games::validated(tree_games::Problem::Agc014d);
    #[cfg(not(feature = "cargo"))]
    let (mut source, mut output) = (
        proconio::source::once::OnceSource::new(io::stdin().lock()),
        io::BufWriter::new(io::stdout()),
    );

    input! {
        from &mut source,
        n: usize,
        edges: [(Vertex, Vertex); n - 1],
    }
    let winner = if has_perfect_matching(n, &edges) { "Second" } else { "First" };
    writeln!(output, "{winner}")?;
    output.flush()
}

/// Children come first. A vertex that none of them has claimed can only match with its parent.
fn has_perfect_matching(n: usize, edges: &[Edge]) -> bool {
    let tree = Tree::new(n, edges);
    let mut matched = vec![false; n + 1];
    for (vertex, parent) in depth_first_order(n, &tree).into_iter().rev() {
        if !matched[vertex as usize] {
            if parent == NOBODY || matched[parent as usize] {
                return false; // The vertex is stranded.
            }
            matched[vertex as usize] = true;
            matched[parent as usize] = true;
        }
    }
    true
}

/// Every vertex with its parent, parents before children. Recursion could overflow the stack.
fn depth_first_order(n: usize, tree: &Tree) -> Vec<(Vertex, Vertex)> {
    let mut order = Vec::with_capacity(n);
    let mut stack = vec![(ROOT, NOBODY)];
    while let Some((vertex, parent)) = stack.pop() {
        order.push((vertex, parent));
        let children = tree.neighbours(vertex).iter().filter(|&&neighbour| neighbour != parent);
        stack.extend(children.map(|&child| (child, vertex)));
    }
    order
}

/// All adjacency lists in one array, which is much faster than a `Vec` for each vertex.
struct Tree {
    lists: Vec<Vertex>,
    /// The list of v runs from `start[v]` to `start[v + 1]`.
    start: Vec<u32>,
}

impl Tree {
    fn new(n: usize, edges: &[Edge]) -> Self {
        // The sum of the degrees up to v is where its list ends.
        let mut start = vec![0; n + 2];
        for &(u, v) in edges {
            start[u as usize] += 1;
            start[v as usize] += 1;
        }
        for v in 1..=n + 1 {
            start[v] += start[v - 1];
        }
        // Filling each list from its end moves that mark back to its start.
        let mut lists = vec![NOBODY; 2 * edges.len()];
        for &(u, v) in edges {
            for (from, to) in [(u, v), (v, u)] {
                start[from as usize] -= 1;
                lists[start[from as usize] as usize] = to;
            }
        }
        Self { lists, start }
    }

    fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        let v = vertex as usize;
        &self.lists[self.start[v] as usize..self.start[v + 1] as usize]
    }
}
