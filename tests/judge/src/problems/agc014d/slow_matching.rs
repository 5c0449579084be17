//! Trees on which a general matching algorithm is quadratic. The combs are for Kuhn's in the order of
//! a search from vertex 1, as `kuhn_path` is for it in the order of the labels.
//!
//! Each is slow from only one side of the 2-colouring, and N + 2 gives the other. A program
//! may read its adjacency lists from either end, so each is needed with its edges reversed too.

use crate::tree::board::{Board, Vertex};
use crate::tree::building::{hang_path, hang_paths};
use crate::tree::shapes::path;
use fastrand::Rng;

/// Each tree starts with the edge 1-2, and hangs from this end of it.
fn foot(n: usize) -> Vertex {
    if n.is_multiple_of(4) { 1 } else { 2 }
}

/// A spine with a leg of two on each vertex. A greedy start matches every second of these vertices
/// into its leg. Kuhn's method mends each only after searching all the spine before it in vain.
pub fn long_comb(n: usize) -> Board {
    in_sixes(n, |tree, end| {
        let first = hang_path(tree, end, 1);
        hang_path(tree, first, 2);
        let second = hang_path(tree, first, 1);
        hang_path(tree, second, 2);
        second
    })
}

/// The same for a search with a stack of its own, which visits the last neighbour first.
pub fn sparse_comb(n: usize) -> Board {
    in_sixes(n, |tree, end| {
        let fork = hang_path(tree, end, 2);
        let next_end = hang_path(tree, fork, 2);
        hang_path(tree, fork, 2);
        next_end
    })
}

/// The same for a breadth-first search with no greedy start, but with a look for a free neighbour.
pub fn deep_comb(n: usize) -> Board {
    in_sixes(n, |tree, end| {
        let fork = hang_path(tree, end, 1);
        hang_path(tree, fork, 4);
        hang_path(tree, fork, 1)
    })
}

/// `add_six` hangs six vertices from the end of the spine, and returns its new end.
fn in_sixes(n: usize, add_six: fn(&mut Board, Vertex) -> Vertex) -> Board {
    let mut tree = path(2);
    let mut end = foot(n);
    while tree.size() + 6 <= n {
        end = add_six(&mut tree, end);
    }
    let rest = n - tree.size();
    hang_path(&mut tree, end, rest);
    tree
}

/// For Hopcroft and Karp's method without a mark on a vertex whose search has failed. The gate is
/// matched with the hub, so each of the hub's leaves searches the whole maze, in each phase.
///
/// ```text
///     foot --- gate === hub --- n / 4 leaves
///               |        |
///             maze     detours, and a counterweight that makes the sides equal
/// ```
pub fn dead_end(n: usize, rng: &mut Rng) -> Board {
    let mut tree = path(2);
    let gate = hang_path(&mut tree, foot(n), 1);
    let hub = hang_path(&mut tree, gate, 1);
    // Each takes its long arm before its leaf, and so leaves an augmenting path of its own length.
    for pairs in 1..=n.isqrt() / 8 {
        let detour = hang_path(&mut tree, hub, 1);
        hang_path(&mut tree, detour, 2 * pairs);
        hang_path(&mut tree, detour, 1);
    }
    let counterweight = hang_path(&mut tree, hub, 1);

    // A random maze is shallow enough for a search that stops at the first free layer, and is hard
    // on the cache.
    let mut tips = vec![gate];
    for _ in 0..(n - tree.size()) / 4 {
        let from = tips[rng.usize(..tips.len())];
        tips.push(hang_path(&mut tree, from, 2));
    }
    // With a leaf at each end of its list, the foot is taken before the gate's turn in any search.
    hang_path(&mut tree, foot(n), 1);

    // Vertex N is on the side of vertex 1, so that reversing the labels keeps the slow side.
    let on_the_hub = (n - tree.size()) / 2 - 1;
    let mut bunches = [(hub, on_the_hub), (counterweight, n - tree.size() - on_the_hub)];
    if foot(n) == 2 {
        bunches.reverse();
    }
    for (from, leaves) in bunches {
        hang_paths(&mut tree, from, 1, leaves);
    }
    tree
}
