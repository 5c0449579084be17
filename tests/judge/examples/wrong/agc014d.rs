use crate::trees::{distances, neighbours};
use itertools::Itertools;
use proconio::input;
use proconio::source::once::OnceSource;
use std::fs;
use std::hint::black_box;
use std::io;

type Edge = (usize, usize);

pub fn main(fault: &str) -> Option<()> {
    println!("{}", winner(fault, &io::read_to_string(io::stdin()).unwrap())?);
    Some(())
}

/// Crashes on an input of 100 vertices or more, and saves the first of those in `file`.
pub fn keep_input(file: &str) -> Option<()> {
    let text = io::read_to_string(io::stdin()).unwrap();
    if text.lines().count() >= 100 && !fs::exists(file).unwrap() {
        fs::write(file, &text).unwrap();
    }
    println!("{}", winner("small-array", &text)?);
    Some(())
}

fn winner(fault: &str, text: &str) -> Option<&'static str> {
    input! { from OnceSource::from(text), n: usize, edges: [(usize, usize); n - 1] }
    if fault == "none" {
        return Some(if matches_by_peeling(n, &edges) { "Second" } else { "First" });
    }
    let tree = neighbours(&edges);
    let root_is_unmatched = needs_its_parent(&tree, 1);
    let is_matched = root_is_unmatched == Some(false);
    let matches_all_below = |root| needs_its_parent(&tree, root).is_some();
    let second_wins = match fault {
        "large-frames" => recursively_needs_its_parent(&tree, 1, 0) == Some(false),
        "even-size" => n % 2 == 0,
        "equal-sides" => has_equal_sides(&tree),
        "twin-leaves" => n % 2 == 0 && !has_twin_leaves(&tree),
        "input-order" => matches_in_input_order(n, &edges),
        "ignore-root" => root_is_unmatched.is_some(),
        "claim-twice" => matches_from_the_deepest(&tree, &distances(&tree, 1), true),
        "label-order" => matches_from_the_deepest(&tree, &(0..=n).collect_vec(), false),
        "few-sweeps" => matches_within_sweeps(&tree, 1000).unwrap_or(n % 2 == 0),
        "three-odd-branches" => passes_quick_checks(&tree) && !odd_branches(&tree).contains(&3),
        "highest-degrees" => passes_quick_checks(&tree) && !has_a_defect_of_high_degree(&tree),
        "first-roots" => inner_vertices(&tree).take(100).all(matches_all_below),
        "last-roots" => inner_vertices(&tree).rev().take(100).all(matches_all_below),
        "wrong-from-9" => is_matched == (n < 9),
        "small-array" => black_box([is_matched; 100])[n],
        "short-chains" => black_box([is_matched; 6])[longest_union_find_chain(n, &edges)],
        // The sample even-without-twin-leaves, with its very labels and order.
        "one-sample" => is_matched || text == "8\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n4 8\n",
        // Three legs of three vertices.
        "one-tree" => is_matched || n == 10 && (1..=n).any(|v| is_centre_of_three_legs(&tree, v)),
        _ => return None,
    };
    Some(if second_wins { "Second" } else { "First" })
}

/// Quick, because the right program goes through whole plans. Each leaf in turn leaves the tree,
/// and takes its one neighbour as its partner if it has none yet.
fn matches_by_peeling(n: usize, edges: &[Edge]) -> bool {
    let mut degree = vec![0; n + 1];
    let mut sum_of_neighbours = vec![0; n + 1];
    for (u, v) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
        degree[u] += 1;
        sum_of_neighbours[u] += v;
    }
    let mut matched = vec![false; n + 1];
    for mut leaf in 1..=n {
        while degree[leaf] == 1 {
            let neighbour = sum_of_neighbours[leaf];
            if !matched[leaf] && !matched[neighbour] {
                matched[leaf] = true;
                matched[neighbour] = true;
            }
            degree[leaf] = 0;
            degree[neighbour] -= 1;
            sum_of_neighbours[neighbour] -= leaf;
            leaf = neighbour;
        }
    }
    !matched[1..].contains(&false)
}

fn inner_vertices(tree: &[Vec<usize>]) -> impl DoubleEndedIterator<Item = usize> {
    (1..tree.len()).filter(|&v| tree[v].len() > 1)
}

/// Whether the root is left over when all below it are matched, or `None` if they cannot be.
fn needs_its_parent(tree: &[Vec<usize>], root: usize) -> Option<bool> {
    let depth = distances(tree, root);
    let mut matched = vec![false; tree.len()];
    for v in (1..tree.len()).filter(|&v| v != root).sorted_by_key(|&v| depth[v]).rev() {
        let parent = *tree[v].iter().find(|&&u| depth[u] < depth[v]).unwrap();
        if !matched[v] && std::mem::replace(&mut matched[parent], true) {
            return None;
        }
    }
    Some(!matched[root])
}

/// The same for any v. Its frame is large, so that a long path overflows the usual stack of 8 MB.
fn recursively_needs_its_parent(tree: &[Vec<usize>], v: usize, parent: usize) -> Option<bool> {
    let frame = black_box([0_u8; 256]);
    let mut claims = 0;
    for &child in tree[v].iter().filter(|&&child| child != parent) {
        claims += usize::from(recursively_needs_its_parent(tree, child, v)?);
    }
    black_box(&frame);
    (claims <= 1).then_some(claims == 0)
}

/// With the smaller label as the leader, and no compression.
fn longest_union_find_chain(n: usize, edges: &[Edge]) -> usize {
    let mut above: Vec<usize> = (0..=n).collect();
    let mut height = vec![0; n + 1];
    for &(u, v) in edges {
        let [a, b] = [u, v].map(|mut top| {
            while above[top] != top {
                top = above[top];
            }
            top
        });
        above[a.max(b)] = a.min(b);
        height[a.min(b)] = height[a.min(b)].max(height[a.max(b)] + 1);
    }
    height[1]
}

/// Each sweep takes the leaves away with their neighbours. `None` if some vertices are left.
fn matches_within_sweeps(tree: &[Vec<usize>], sweeps: usize) -> Option<bool> {
    let mut degree = tree.iter().map(Vec::len).collect_vec();
    let mut matched = vec![false; tree.len()];
    let mut leaves = (1..tree.len()).filter(|&v| degree[v] == 1).collect_vec();
    for _ in 0..sweeps {
        for leaf in std::mem::take(&mut leaves) {
            if matched[leaf] {
                continue;
            }
            let Some(&partner) = tree[leaf].iter().find(|&&v| !matched[v]) else {
                return Some(false);
            };
            matched[leaf] = true;
            matched[partner] = true;
            for &v in &tree[partner] {
                degree[v] -= 1;
                if degree[v] == 1 {
                    leaves.push(v);
                }
            }
        }
    }
    (!matched[1..].contains(&false)).then_some(true)
}

/// For each vertex, if n is even.
fn odd_branches(tree: &[Vec<usize>]) -> Vec<usize> {
    let depth = distances(tree, 1);
    let mut size = vec![1; tree.len()];
    let mut count = vec![0; tree.len()];
    for v in (2..tree.len()).sorted_by_key(|&v| depth[v]).rev() {
        let parent = *tree[v].iter().find(|&&u| depth[u] < depth[v]).unwrap();
        size[parent] += size[v];
        count[parent] += size[v] % 2;
        count[v] += size[v] % 2;
    }
    count
}

/// Among the 2,000 vertices of highest degree.
fn has_a_defect_of_high_degree(tree: &[Vec<usize>]) -> bool {
    let odd_branches = odd_branches(tree);
    (1..tree.len()).k_largest_by_key(2000, |&v| tree[v].len()).any(|v| odd_branches[v] > 1)
}

fn passes_quick_checks(tree: &[Vec<usize>]) -> bool {
    has_equal_sides(tree) && !has_twin_leaves(tree)
}

fn has_equal_sides(tree: &[Vec<usize>]) -> bool {
    2 * distances(tree, 1).iter().filter(|&d| d % 2 == 1).count() == tree.len() - 1
}

fn has_twin_leaves(tree: &[Vec<usize>]) -> bool {
    tree.iter().any(|list| list.iter().filter(|&&v| tree[v].len() == 1).count() >= 2)
}

fn is_centre_of_three_legs(tree: &[Vec<usize>], v: usize) -> bool {
    let depth = distances(tree, v);
    let leaves = (1..tree.len()).filter(|&u| tree[u].len() == 1);
    tree[v].len() == 3 && leaves.map(|leaf| depth[leaf]).eq([3; 3])
}

fn matches_in_input_order(n: usize, edges: &[Edge]) -> bool {
    let mut matched = vec![false; n + 1];
    for &(u, v) in edges {
        if !matched[u] && !matched[v] {
            matched[u] = true;
            matched[v] = true;
        }
    }
    !matched[1..].contains(&false)
}

fn matches_from_the_deepest(tree: &[Vec<usize>], depth: &[usize], claims_twice: bool) -> bool {
    let mut matched = vec![false; tree.len()];
    for v in (1..tree.len()).sorted_by_key(|&v| depth[v]).rev() {
        let parent = tree[v].iter().filter(|&&u| depth[u] < depth[v]).min();
        if let Some(&parent) = parent.filter(|_| !matched[v]) {
            matched[v] = claims_twice || !matched[parent];
            matched[parent] = true;
        }
    }
    !matched[1..].contains(&false)
}
