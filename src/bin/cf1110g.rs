//! CF1110G, Tree-Tac-Toe: <https://codeforces.com/problemset/problem/1110/G>
//!
//! Black never wins, as an extra stone never hurts White. A white vertex A is worth the same as
//! an uncoloured A with this gadget, where White takes A and Black has to answer at B:
//!
//! ```text
//!     ... --- A  =>  ... --- A -- B -- C
//!          (white)                |
//!                                 D
//! ```
//!
//! Three rules about forks, the vertices of degree 3, then decide the game: see `white_wins`.
//! O(n) time and memory. On Codeforces, choose "Rust 1.89.0", in edition 2021 or 2024.
#![allow(unexpected_cfgs)] // A judge knows no feature "cargo".

use proconio::{input, marker::Bytes, source::*};
use std::io::{self, BufRead, Write};

type Vertex = u32;
type Edge = (Vertex, Vertex);

fn main() -> io::Result<()> {
    // Cargo's build validates the input. For another input format, keep only the last line.
    #[cfg(feature = "cargo")]
    tree_games::solve_validated(tree_games::Problem::Cf1110g, solve);
    #[cfg(not(feature = "cargo"))]
    solve(&mut once::OnceSource::new(io::stdin().lock()), &mut io::BufWriter::new(io::stdout()))
}

fn solve<R: BufRead>(source: &mut impl Source<R>, output: &mut impl Write) -> io::Result<()> {
    input! { from &mut *source, cases: usize }
    for _ in 0..cases {
        input! {
            from &mut *source,
            n: usize,
            edges: [(Vertex, Vertex); n - 1],
            colours: Bytes,
        }
        let tree = with_gadgets(&edges, &colours);
        output.write_all(if white_wins(&tree) { b"White\n" } else { b"Draw\n" })?;
    }
    Ok(())
}

/// The uncoloured tree that has the same result.
fn with_gadgets(edges: &[Edge], colours: &[u8]) -> Vec<Edge> {
    let mut tree = Vec::with_capacity(4 * colours.len());
    tree.extend(edges);
    for (a, colour) in (1..).zip(colours) {
        if colour.eq_ignore_ascii_case(&b'W') {
            let n = tree.len() as Vertex + 1;
            let [b, c, d] = [n + 1, n + 2, n + 3];
            tree.extend([(a, b), (b, c), (b, d)]);
        }
    }
    tree
}

fn white_wins(tree: &[Edge]) -> bool {
    let n = tree.len() + 1;
    let arms = count_arms(n, tree);
    let forks = || arms.iter().filter(|arms| arms.degree == 3);

    arms.iter().any(|arms| arms.degree >= 4) // Rule 1: a vertex has degree 4 or more.
        || forks().any(|fork| fork.long >= 2) // Rule 2: a fork has two or more long arms.
        || forks().count() == 2 && n % 2 == 1 // Rule 3: exactly two forks, and n is odd.
}

/// A vertex's degree, up to 255. For a fork, also how many of its neighbours are not leaves.
#[derive(Clone, Default)]
struct Arms {
    degree: u8,
    long: u8,
}

fn count_arms(n: usize, tree: &[Edge]) -> Vec<Arms> {
    let mut arms = vec![Arms::default(); n + 1];
    for (u, v) in tree.iter().map(|&(u, v)| (u as usize, v as usize)) {
        arms[u].degree = arms[u].degree.saturating_add(1);
        arms[v].degree = arms[v].degree.saturating_add(1);
    }
    for (u, v) in tree.iter().map(|&(u, v)| (u as usize, v as usize)) {
        arms[u].long = arms[u].long.wrapping_add(u8::from(arms[v].degree > 1));
        arms[v].long = arms[v].long.wrapping_add(u8::from(arms[u].degree > 1));
    }
    arms
}

/// Codeforces has no crates, so there this stands in for proconio. Its numbers must fit a `u32`.
#[cfg(not(feature = "cargo"))]
mod proconio {
    pub mod marker {
        pub type Bytes = Vec<u8>;
    }
    pub mod source {
        pub trait Source<R> {
            fn number(&mut self) -> u32;
            fn word(&mut self) -> &[u8];
        }
        pub mod once {
            pub struct OnceSource(std::slice::Iter<'static, u8>);
            impl OnceSource {
                pub fn new(stdin: std::io::StdinLock) -> Self {
                    Self(std::io::read_to_string(stdin).unwrap().leak().as_bytes().iter())
                }
            }
            impl super::Source<std::io::StdinLock<'_>> for OnceSource {
                fn number(&mut self) -> u32 {
                    let first = self.0.find(|byte| byte.is_ascii_digit()).expect("a number") - b'0';
                    let others = self.0.by_ref().map_while(|byte| byte.checked_sub(b'0'));
                    others.fold(first.into(), |number, digit| number * 10 + u32::from(digit))
                }
                fn word(&mut self) -> &[u8] {
                    let rest = self.0.as_slice();
                    let start = self.0.position(|&byte| byte > b' ').expect("a word");
                    let end = start + self.0.by_ref().take_while(|&&byte| byte > b' ').count();
                    &rest[start..=end]
                }
            }
        }
    }
    macro_rules! input {
        (from $s:expr, $($name:ident: $t:tt),* $(,)?) => { $(let $name = input!($s, $t);)* };
        ($s:expr, [$t:tt; $count:expr]) => { Vec::from_iter((0..$count).map(|_| input!($s, $t))) };
        ($s:expr, ($($t:tt),*)) => { ($(input!($s, $t)),*) };
        ($s:expr, Bytes) => { Bytes::from($s.word()) };
        ($s:expr, $t:ty) => { $s.number() as $t };
    }
    pub(crate) use input;
}
