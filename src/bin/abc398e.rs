//! ABC398E, Tree Game (interactive): <https://atcoder.jp/contests/abc398/tasks/abc398_e>
//!
//! A graph has no odd cycle exactly when it has a 2-colouring, and a tree has only one, up to
//! swapping the colours. So the legal moves are the missing edges between its two sides:
//!
//! ```text
//!     1   3   5      3 * 2 pairs - 4 tree edges = 2 moves,
//!      \ / \ /       namely 1 4 and 2 5
//!       2   4
//! ```
//!
//! No move makes another one illegal, so all of them get played, in whatever order. Go first if
//! their number is odd, and second if it is even.
//!
//! O(N^2 log N) time, O(N^2) memory. On AtCoder, choose "Rust (rustc 1.89.0)".
#![allow(unexpected_cfgs)] // A judge knows no feature "cargo".

use itertools::Itertools;
use proconio::input;
use std::collections::BTreeSet;
use std::io::{self, Write};

type Vertex = usize;
type Edge = (Vertex, Vertex);

const ROOT: Vertex = 1;
const NOBODY: Vertex = 0;

fn main() -> io::Result<()> {
    // This takes over stdin. An `input!` without `from &mut source` would miss lines, or hang.
    #[cfg(feature = "cargo")] // Cargo's build validates the input.
    let (mut source, mut output) = tree_games::validated(tree_games::Problem::Abc398e);
    #[cfg(not(feature = "cargo"))]
    let (mut source, mut output) = (
        proconio::source::line::LineSource::new(io::stdin().lock()),
        io::BufWriter::new(io::stdout()),
    );

    input! {
        from &mut source,
        n: usize,
        edges: [(Vertex, Vertex); n - 1],
    }
    let side = two_colouring(n, &edges);
    let mut moves = legal_moves(n, &edges, &side);

    writeln!(output, "{}", if moves.len() % 2 == 1 { "First" } else { "Second" })?;
    loop {
        // It is our turn whenever an odd number of moves is left, so we never run out.
        if moves.len() % 2 == 1 {
            let (i, j) = moves.pop_first().expect("an odd number of moves is at least one");
            writeln!(output, "{i} {j}")?;
        }
        output.flush()?; // The judge answers only what it has seen.

        input! { from &mut source, i: isize, j: isize }
        if (i, j) == (-1, -1) {
            return Ok(());
        }
        moves.remove(&ascending(i as Vertex, j as Vertex));
    }
}

/// For each vertex, whether it lies at an odd distance from the root.
fn two_colouring(n: usize, edges: &[Edge]) -> Vec<bool> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &(u, v) in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }
    let mut side = vec![false; n + 1];
    let mut stack = vec![(ROOT, NOBODY)];
    while let Some((vertex, parent)) = stack.pop() {
        for &child in neighbours[vertex].iter().filter(|&&neighbour| neighbour != parent) {
            side[child] = !side[vertex];
            stack.push((child, vertex));
        }
    }
    side
}

/// The missing edges (i, j) between the two sides, with i < j.
fn legal_moves(n: usize, edges: &[Edge], side: &[bool]) -> BTreeSet<Edge> {
    let pairs = (1..=n).tuple_combinations();
    let mut moves: BTreeSet<Edge> = pairs.filter(|&(i, j)| side[i] != side[j]).collect();
    for &(u, v) in edges {
        moves.remove(&ascending(u, v));
    }
    moves
}

fn ascending(u: Vertex, v: Vertex) -> Edge {
    (u.min(v), u.max(v))
}
