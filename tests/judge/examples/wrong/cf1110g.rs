use crate::trees::neighbours;
use proconio::{input, marker::Bytes};

const FAULTS: [&str; 16] = [
    "none",
    "no-parity",
    "parity-without-gadgets",
    "ignore-white",
    "any-two-forks",
    "no-long-arms",
    "two-long-arms-only",
    "no-degree-four",
    "degree-four-only",
    "stale-colours",
    "small-is-draw",
    "forks-near-leaves",
    "first-forks",
    "short-clearing",
    "large-white-fork",
    "few-gadgets",
];

pub fn main(fault: &str) -> Option<()> {
    if !FAULTS.contains(&fault) {
        return None;
    }
    input! { cases: usize }
    let mut colours = Vec::new();
    let mut degree = Vec::new();
    for _ in 0..cases {
        input! { n: usize, mut edges: [(usize, usize); n - 1], letters: Bytes }
        if fault != "stale-colours" {
            colours.clear();
        }
        colours.splice(..n.min(colours.len()), letters);

        // The bound grows with the gadgets, and so reaches what an earlier case left behind.
        let mut size = n;
        let mut a = 1;
        while a <= size && fault != "ignore-white" {
            if colours.get(a - 1) == Some(&b'W') {
                edges.extend([(a, size + 1), (size + 1, size + 2), (size + 1, size + 3)]);
                size += 3;
            }
            a += 1;
        }

        let tree = neighbours(&edges);
        if fault == "few-gadgets" && tree.iter().all(|list| list.len() < 4) {
            assert!(size < 1_500_100, "the arrays have room for 3n vertices");
        }
        let long_arms = |list: &&Vec<usize>| list.iter().filter(|&&v| tree[v].len() > 1).count();
        let is_seen = |v| fault != "forks-near-leaves" || has_a_leaf_within(3, &tree, v);
        let forks = (1..=size).filter(|&v| tree[v].len() == 3 && is_seen(v));
        let most_forks = if fault == "first-forks" { 100 } else { size };
        let forks: Vec<_> = forks.take(most_forks).map(|v| &tree[v]).collect();
        let odd = if fault == "parity-without-gadgets" { n } else { size } % 2 == 1;
        let winning_degrees = if fault == "degree-four-only" { 4..=4 } else { 4..=size };
        let winning_arms = if fault == "two-long-arms-only" { 2..=2 } else { 2..=3 };
        let overlooks_white = fault == "large-white-fork" && n > 30;
        let mut checked =
            (1..=size).filter(|&v| !overlooks_white || colours.get(v - 1) != Some(&b'W'));
        let white_wins = fault != "no-degree-four"
            && checked.any(|v| winning_degrees.contains(&tree[v].len()))
            || fault != "no-long-arms"
                && forks.iter().any(|fork| winning_arms.contains(&long_arms(fork)))
            || fault != "no-parity" && forks.len() == 2 && odd
            || fault == "any-two-forks" && forks.len() == 2;
        let mut white_wins = white_wins && (fault != "small-is-draw" || n > 3);
        if fault == "short-clearing" {
            count_degrees(&mut degree, 50_000, &tree);
            white_wins |= degree[..tree.len()].iter().any(|&count| count >= 4);
        }
        println!("{}", if white_wins { "White" } else { "Draw" });
    }
    Some(())
}

fn has_a_leaf_within(edges: usize, tree: &[Vec<usize>], v: usize) -> bool {
    tree[v].len() == 1
        || edges > 0 && tree[v].iter().any(|&u| has_a_leaf_within(edges - 1, tree, u))
}

/// `degree` serves all cases, and only its first entries are cleared.
fn count_degrees(degree: &mut Vec<usize>, cleared: usize, tree: &[Vec<usize>]) {
    degree.resize(degree.len().max(tree.len()), 0);
    for (v, list) in tree.iter().enumerate() {
        degree[v] = list.len() + if v < cleared { 0 } else { degree[v] };
    }
}
