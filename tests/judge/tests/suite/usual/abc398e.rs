//! It plays the highest move, makes a new reader for each turn, and leaves as soon as it has won.

use proconio::input;
use proconio::source::line::LineSource;
use std::collections::BTreeSet;
use std::io::{BufReader, stdin};

fn paint(graph: &[Vec<usize>], v: usize, parent: usize, colour: &mut [bool]) {
    for &child in graph[v].iter().filter(|&&child| child != parent) {
        colour[child] = !colour[v];
        paint(graph, child, v, colour);
    }
}

fn main() {
    input! {
        from LineSource::new(BufReader::new(stdin())),
        n: usize,
        uv: [(usize, usize); n - 1],
    }
    if std::env::var("ATCODER").is_err() {
        println!("n = {n}");
    }
    let mut graph = vec![vec![]; n + 1];
    for (u, v) in uv {
        graph[u].push(v);
        graph[v].push(u);
    }
    let mut colour = vec![false; n + 1];
    paint(&graph, 1, 0, &mut colour);
    let mut moves = BTreeSet::new();
    for i in 1..=n {
        for j in i + 1..=n {
            if colour[i] != colour[j] && !graph[i].contains(&j) {
                moves.insert((i, j));
            }
        }
    }

    let mut my_turn = moves.len() % 2 == 1;
    println!("{}\n", if my_turn { "First" } else { "Second" });
    while !moves.is_empty() {
        if my_turn {
            let (i, j) = moves.pop_last().unwrap();
            println!("{i}  {j} ");
        } else {
            input! { from LineSource::new(BufReader::new(stdin())), played: (usize, usize) }
            moves.remove(&played);
        }
        my_turn = !my_turn;
    }
}
