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

use proconio::{input, source::Source};
use std::io::{self, BufRead, Write};

type Vertex = u32;
type Edge = (Vertex, Vertex);

const ROOT: Vertex = 1;
const NOBODY: Vertex = 0;

fn main() -> io::Result<()> {
    // Cargo's build validates the input. For another input format, keep only the last line.
    #[cfg(feature = "cargo")]
    tree_games::solve_validated(tree_games::Problem::Agc014d, solve);
    #[cfg(not(feature = "cargo"))]
    solve(&mut proconio::source::once::OnceSource::new(io::stdin().lock()), &mut io::stdout())
}

fn solve<R: BufRead>(source: &mut impl Source<R>, output: &mut impl Write) -> io::Result<()> {
    input! {
        from source,
        n: usize,
        edges: [(Vertex, Vertex); n - 1],
    }
    let winner = if has_perfect_matching(n, &edges) { "Second" } else { "First" };
    writeln!(output, "{winner}")
}

/// Children come first. A vertex that none of them has claimed can only match with its parent.
fn has_perfect_matching(n: usize, edges: &[Edge]) -> bool {
    let mut matched = vec![false; n + 1];
    for (vertex, parent) in depth_first_order(n, edges) {
        if !matched[vertex as usize] {
            if parent == NOBODY || matched[parent as usize] {
                return false;
            }
            matched[vertex as usize] = true;
            matched[parent as usize] = true;
        }
    }
    true
}

/// Every vertex with its parent, children before parents.
fn depth_first_order(n: usize, edges: &[Edge]) -> impl Iterator<Item = (Vertex, Vertex)> {
    // All adjacency lists in one array: the list of v runs from start[v] to start[v + 1].
    let mut start = vec![0_u32; n + 2];
    for &(u, v) in edges {
        start[u as usize] += 1;
        start[v as usize] += 1;
    }
    for v in 1..=n + 1 {
        start[v] += start[v - 1];
    }
    let mut neighbours = vec![NOBODY; 2 * edges.len()];
    for &(u, v) in edges {
        for (from, to) in [(u, v), (v, u)] {
            start[from as usize] -= 1; // Each list is filled from its end, back to its start.
            neighbours[start[from as usize] as usize] = to;
        }
    }

    // A vertex stays on the stack, below its children, until the search comes back to it.
    let mut stack = vec![(ROOT, NOBODY)];
    let mut entered = vec![false; n + 1];
    std::iter::from_fn(move || {
        while let Some(&(vertex, parent)) = stack.last()
            && !entered[vertex as usize]
        {
            entered[vertex as usize] = true;
            let list = start[vertex as usize] as usize..start[vertex as usize + 1] as usize;
            let children = neighbours[list].iter().filter(|&&neighbour| neighbour != parent);
            stack.extend(children.map(|&child| (child, vertex)));
        }
        stack.pop()
    })
}
