use crate::{distances, neighbours, unknown_fault};
use itertools::Itertools;
use proconio::input_interactive;
use std::io::{BufWriter, Write, stdout};

const FAULTS: [&str; 13] = [
    "none",
    "keep-tree-edges",
    "all-missing-edges",
    "equal-sides",
    "distance-three",
    "forget-judges-move",
    "forget-first-move",
    "odd-cycle",
    "larger-first",
    "chatter",
    "no-flush",
    "crash-without-moves",
    "no-exit",
];

pub fn main(fault: &str) {
    if !FAULTS.contains(&fault) {
        unknown_fault();
    }
    input_interactive! { n: usize, edges: [(usize, usize); n - 1] }
    let tree = neighbours(&edges);
    let distance: Vec<_> = (0..=n).map(|from| distances(&tree, from)).collect();
    let is_move = |&(i, j): &(usize, usize)| match (fault, distance[i][j]) {
        ("keep-tree-edges", d) => d % 2 == 1,
        ("all-missing-edges", d) => d > 1,
        ("distance-three", d) => d == 3,
        (_, d) => d > 1 && d % 2 == 1,
    };
    let mut moves: Vec<_> = (1..=n).tuple_combinations().filter(is_move).collect();
    if fault == "crash-without-moves" {
        std::hint::black_box(moves[0]);
    }
    let count = if fault == "equal-sides" { n / 2 * n.div_ceil(2) - (n - 1) } else { moves.len() };

    let mut output = BufWriter::new(stdout());
    let mut say = |line: String| {
        writeln!(output, "{line}").unwrap();
        if fault != "no-flush" {
            output.flush().unwrap();
        }
    };
    let show = |(i, j): (usize, usize)| match fault {
        "larger-first" => format!("{j} {i}"),
        "odd-cycle" => {
            (1..=n).find(|&k| distance[1][k] == 2).map_or("".into(), |k| format!("1 {k}"))
        }
        "chatter" => format!("I play {i} {j}"),
        _ => format!("{i} {j}"),
    };
    say(if count % 2 == 1 { "First" } else { "Second" }.into());
    if count % 2 == 1 {
        say(show(if fault == "forget-first-move" { moves[0] } else { moves.remove(0) }));
    }
    loop {
        input_interactive! { i: isize, j: isize }
        if i == -1 && fault == "no-exit" {
            continue;
        } else if i == -1 {
            return;
        }
        moves.retain(|&edge| edge != (i as usize, j as usize) || fault == "forget-judges-move");
        say(show(moves.remove(0)));
    }
}
