//! Recursive, with debug output, a sum that wraps round, and no final newline.

use proconio::{fastout, input, marker::Usize1};

const NO_PARENT: usize = !0;

/// Whether v is left for its parent, or `None` if a vertex below it finds no partner.
fn dfs(graph: &[Vec<usize>], v: usize, parent: usize) -> Option<bool> {
    // A long path overflows the usual 8 MB with frames of this size.
    let scratch = std::hint::black_box([parent + 1; 32]);
    let mut waiting = 0;
    for &child in &graph[v] {
        if child != parent && dfs(graph, child, v)? {
            waiting += 1;
        }
    }
    std::hint::black_box(&scratch);
    if waiting > 1 { None } else { Some(waiting == 0) }
}

#[fastout]
fn main() {
    input! {
        n: usize,
        ab: [(Usize1, Usize1); n - 1],
    }
    let mut graph = vec![vec![]; n];
    for (a, b) in ab {
        graph[a].push(b);
        graph[b].push(a);
    }
    let root = dbg!(dfs(&graph, 0, NO_PARENT));
    if cfg!(debug_assertions) || std::env::var("ATCODER").is_err() {
        println!("{root:?}");
    }
    print!("{}", if root == Some(false) { "Second" } else { "First" });
}
