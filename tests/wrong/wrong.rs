//! Programs for the judge to reject: `wrong PROBLEM FAULT`. With the fault `none` they are right,
//! and recursive. tests/suite/verdicts.rs lists the verdict that each must get.

mod abc398e;
mod agc014d;
mod cf1110g;
mod unruly;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["agc014d", fault] => agc014d::main(fault),
        ["cf1110g", fault] => cf1110g::main(fault),
        ["abc398e", fault] => abc398e::main(fault),
        ["unruly", fault, rest @ ..] => unruly::main(fault, rest),
        _ => unknown_fault(),
    }
}

fn unknown_fault() -> ! {
    eprintln!("error: expected a PROBLEM and a FAULT from tests/wrong/PROBLEM.rs");
    std::process::exit(2)
}

/// Adjacency lists, for vertices counted from 1.
fn neighbours(edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); edges.len() + 2];
    for &(u, v) in edges {
        lists[u].push(v);
        lists[v].push(u);
    }
    lists
}

/// Each vertex's distance from `from`.
fn distances(neighbours: &[Vec<usize>], from: usize) -> Vec<usize> {
    fn visit(neighbours: &[Vec<usize>], v: usize, parent: usize, distance: &mut [usize]) {
        for &child in neighbours[v].iter().filter(|&&child| child != parent) {
            distance[child] = distance[v] + 1;
            visit(neighbours, child, v, distance);
        }
    }
    let mut distance = vec![0; neighbours.len()];
    visit(neighbours, from, 0, &mut distance);
    distance
}
