use crate::{distances, neighbours, unknown_fault};
use itertools::Itertools;
use proconio::input;

pub fn main(fault: &str) {
    input! { n: usize, edges: [(usize, usize); n - 1] }
    let tree = neighbours(&edges);
    let second_wins = match fault {
        "none" => unmatched_below(&tree, 1, 0) == Some(false),
        "even-size" => n % 2 == 0,
        "equal-sides" => 2 * distances(&tree, 1).iter().filter(|&d| d % 2 == 1).count() == n,
        "twin-leaves" => {
            let leaves = |list: &Vec<usize>| list.iter().filter(|&&v| tree[v].len() == 1).count();
            n % 2 == 0 && tree.iter().all(|list| leaves(list) < 2)
        }
        "input-order" => {
            let mut matched = vec![false; n + 1];
            for (u, v) in edges {
                if !matched[u] && !matched[v] {
                    (matched[u], matched[v]) = (true, true);
                }
            }
            matched[1..].iter().all(|&matched| matched)
        }
        "ignore-root" => unmatched_below(&tree, 1, 0).is_some(),
        "claim-twice" | "label-order" => {
            let depth =
                if fault == "label-order" { (0..=n).collect() } else { distances(&tree, 1) };
            let mut matched = vec![false; n + 1];
            for v in (1..=n).sorted_by_key(|&v| depth[v]).rev() {
                let parent = tree[v].iter().filter(|&&u| depth[u] < depth[v]).min();
                if let Some(&parent) = parent.filter(|_| !matched[v]) {
                    (matched[v], matched[parent]) =
                        (fault == "claim-twice" || !matched[parent], true);
                }
            }
            matched[1..].iter().all(|&matched| matched)
        }
        "small-array" => {
            std::hint::black_box([0_u8; 100][n]);
            unmatched_below(&tree, 1, 0) == Some(false)
        }
        _ => unknown_fault(),
    };
    println!("{}", if second_wins { "Second" } else { "First" });
}

/// Whether v still needs its parent, or `None` if its subtree cannot be matched.
fn unmatched_below(tree: &[Vec<usize>], v: usize, parent: usize) -> Option<bool> {
    // A large frame, so that a long path overflows the usual stack of 8 MB.
    let frame = std::hint::black_box([0_u8; 256]);
    let mut claims = 0;
    for &child in tree[v].iter().filter(|&&child| child != parent) {
        claims += usize::from(unmatched_below(tree, child, v)?);
    }
    std::hint::black_box(&frame);
    (claims <= 1).then_some(claims == 0)
}
