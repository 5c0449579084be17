use crate::trees::{distances, neighbours};
use itertools::Itertools;
use proconio::input_interactive;
use std::io::{BufWriter, Write, stdout};

const FAULTS: [&str; 23] = [
    "none",
    "keep-tree-edges",
    "all-missing-edges",
    "equal-sides",
    "distance-three",
    "input-order",
    "few-sweeps",
    "short-bitset",
    "small-sides",
    "forget-judges-move",
    "forget-first-move",
    "no-first-move",
    "odd-cycle",
    "larger-first",
    "chatter",
    "no-flush",
    "crash-without-moves",
    "no-exit",
    "last-word",
    "dawdle",
    "fear-lowest",
    "fear-highest",
    "fear-others",
];

pub fn main(fault: &str) -> Option<()> {
    if !FAULTS.contains(&fault) {
        return None;
    }
    input_interactive! { n: usize, edges: [(usize, usize); n - 1] }
    assert!(fault != "dawdle" || n == 100); // So that shrinking has no whole games to play.
    let tree = neighbours(&edges);
    let distance: Vec<_> = (0..=n).map(|from| distances(&tree, from)).collect();
    let colour = match fault {
        "few-sweeps" => colour_by_sweeps(&tree, 50),
        _ => colour_in_input_order(&edges),
    };
    let is_move = |&(i, j): &(usize, usize)| match (fault, distance[i][j]) {
        ("keep-tree-edges", d) => d % 2 == 1,
        ("all-missing-edges", d) => d > 1,
        ("distance-three", d) => d == 3,
        ("input-order" | "few-sweeps", d) => d > 1 && colour[i] != colour[j],
        (_, d) => d > 1 && d % 2 == 1,
    };
    let mut moves: Vec<_> = (1..=n).tuple_combinations().filter(is_move).collect();
    if fault == "crash-without-moves" {
        std::hint::black_box(moves[0]);
    }
    if fault == "short-bitset" {
        std::hint::black_box(vec![0_u64; n.div_ceil(64)][n / 64]);
    }
    if fault == "small-sides" && !moves.is_empty() {
        let odd = distance[1].iter().filter(|&d| d % 2 == 1).count();
        assert!(odd.max(n - odd) <= 80);
    }
    let count = if fault == "equal-sides" { n / 2 * n.div_ceil(2) - (n - 1) } else { moves.len() };

    let mut output = BufWriter::new(stdout());
    let mut say = |line: String| {
        if fault == "dawdle" {
            std::thread::sleep(std::time::Duration::from_millis(3));
        }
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
    if count % 2 == 1 && fault != "no-first-move" {
        say(show(if fault == "forget-first-move" { moves[0] } else { moves.remove(0) }));
    }
    let mut habit = Habit::default();
    loop {
        input_interactive! { i: isize, j: isize }
        match (i, fault) {
            (-1, "no-exit") => continue,
            (-1, "last-word") => say("bye".into()),
            _ => {}
        }
        if i == -1 {
            assert!(!habit.is_feared_by(fault));
            return Some(());
        }
        let played = (i as usize, j as usize);
        habit.watch(played, &moves);
        moves.retain(|&edge| edge != played || fault == "forget-judges-move");
        say(show(moves.remove(0)));
    }
}

fn colour_in_input_order(edges: &[(usize, usize)]) -> Vec<bool> {
    let mut colour = vec![false; edges.len() + 2];
    for &(u, v) in edges {
        colour[v] = !colour[u];
    }
    colour
}

fn colour_by_sweeps(tree: &[Vec<usize>], sweeps: usize) -> Vec<bool> {
    let mut colour = vec![None; tree.len()];
    colour[1] = Some(false);
    for (_, v) in (0..sweeps).cartesian_product(1..tree.len()) {
        if let Some(own) = colour[v] {
            for &u in &tree[v] {
                colour[u] = Some(!own);
            }
        }
    }
    colour.into_iter().map(Option::unwrap_or_default).collect()
}

/// How the judge has chosen its moves.
#[derive(Default)]
struct Habit {
    moves: usize,
    lowest: usize,
    highest: usize,
}

impl Habit {
    fn watch(&mut self, played: (usize, usize), left: &[(usize, usize)]) {
        self.moves += 1;
        self.lowest += usize::from(left.first() == Some(&played));
        self.highest += usize::from(left.last() == Some(&played));
    }

    /// In a long game, only one opponent shows each habit.
    fn is_feared_by(&self, fault: &str) -> bool {
        let habit = match self.moves {
            ..10 => return false,
            all if self.lowest == all => "fear-lowest",
            all if self.highest == all => "fear-highest",
            _ => "fear-others",
        };
        habit == fault
    }
}
