//! Adjacency lists with the gadgets built, and lines that end in a space and CRLF.

use proconio::marker::{Chars, Usize1};
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! {
            n: usize,
            uv: [(Usize1, Usize1); n - 1],
            s: Chars,
        }
        let mut graph = vec![vec![]; n];
        for (u, v) in uv {
            graph[u].push(v);
            graph[v].push(u);
        }
        for a in (0..n).filter(|&a| s[a] == 'W') {
            let b = graph.len();
            graph[a].push(b);
            graph.extend([vec![a, b + 1, b + 2], vec![b], vec![b]]);
        }
        let mut white = false;
        let mut forks = 0;
        for list in &graph {
            let long_arms = list.iter().filter(|&&v| graph[v].len() > 1).count();
            white |= list.len() >= 4 || list.len() == 3 && long_arms >= 2;
            forks += usize::from(list.len() == 3);
        }
        white |= forks == 2 && graph.len() % 2 == 1;
        print!("{} \r\n", if white { "White" } else { "Draw" });
    }
}
