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

use proconio::{input, marker::Bytes};
use std::io::{self, Write};

type Vertex = u32;
type Edge = (Vertex, Vertex);

fn main() -> io::Result<()> {
    // This takes over stdin. An `input!` without `from &mut source` would fail on valid input.
    #[cfg(feature = "cargo")] // Cargo's build validates the input.
    let (mut source, mut output) = tree_games::validated(tree_games::Problem::Cf1110g);
    #[cfg(not(feature = "cargo"))]
    let (mut source, mut output) = (
        proconio::source::once::OnceSource::new(io::stdin().lock()),
        io::BufWriter::new(io::stdout()),
    );

    input! { from &mut source, cases: usize }
    for _ in 0..cases {
        input! {
            from &mut source,
            n: usize,
            edges: [(Vertex, Vertex); n - 1],
            colours: Bytes,
        }
        output.write_all(if white_wins(&edges, &colours) { b"White\n" } else { b"Draw\n" })?;
    }
    output.flush()
}

/// The rules speak of the tree with its gadgets. Counting those is enough, so none is built.
fn white_wins(edges: &[Edge], colours: &[u8]) -> bool {
    let n = colours.len();
    let mut degree = vec![0_u32; n + 1];
    for &(u, v) in edges {
        degree[u as usize] += 1;
        degree[v as usize] += 1;
    }
    // A gadget adds three vertices: its B is a fork, and one more neighbour of its A.
    let mut gadgets = 0;
    for (a, colour) in (1..).zip(colours) {
        if colour.eq_ignore_ascii_case(&b'W') {
            gadgets += 1;
            degree[a] += 1;
        }
    }

    // Rule 1: a vertex has degree 4 or more.
    if degree.iter().any(|&d| d >= 4) {
        return true;
    }

    // Rule 2: a fork has two or more long arms, that is, fewer than two leaves. Every B has two,
    // so only the board's forks count. Their total of leaves tells, because none has one to spare:
    // only the star of four vertices has a third, and it has no other fork.
    let forks = degree.iter().filter(|&&d| d == 3).count();
    // A product of 3 can only be 3 x 1: a fork and a leaf.
    let joins_fork_and_leaf = |&&(u, v): &&Edge| degree[u as usize] * degree[v as usize] == 3;
    if edges.iter().filter(joins_fork_and_leaf).count() < 2 * forks {
        return true;
    }

    // Rule 3: there are exactly two forks, and an odd number of vertices.
    forks + gadgets == 2 && (n + 3 * gadgets) % 2 == 1
}

/// Codeforces has no crates, so there this stands in for proconio. After `from &mut source,` it
/// reads as proconio does: `FromStr` types with one-word names, `Usize1`, `Bytes`, `Chars`, tuples,
/// `[T; n]` and `mut`. All else fails to compile, such as a bare `input!`, `Isize1`, `[T]` without a
/// length, and `#[fastout]`.
#[cfg(not(feature = "cargo"))]
#[allow(dead_code, clippy::new_ret_no_self)]
mod proconio {
    pub mod source {
        pub mod once {
            pub struct OnceSource;
            impl OnceSource {
                pub fn new(stdin: impl std::io::Read) -> std::str::SplitAsciiWhitespace<'static> {
                    let mut text = std::io::read_to_string(stdin).unwrap();
                    // The ASCII split is the faster one, but it knows fewer kinds of white space.
                    if !text.is_ascii() || text.contains('\x0B') {
                        text = text.replace(char::is_whitespace, " ");
                    }
                    text.leak().split_ascii_whitespace()
                }
            }
        }
    }
    pub mod marker {
        pub type Bytes = Vec<u8>;
        pub type Chars = Vec<char>;
        pub enum Usize1 {} // As an alias of `usize`, `type V = Usize1` would be read one too high.
    }
    macro_rules! input {
        (from $source:expr, $($($name:ident)+: $kind:tt),* $(,)?) => {
            let tokens = &mut $source;
            $(let $($name)+ = input!(@tokens, $kind);)*
        };
        (@$tokens:ident, [$kind:tt; $count:expr]) => {
            (0..$count).map(|_| input!(@$tokens, $kind)).collect::<Vec<_>>()
        };
        (@$tokens:ident, ($($kind:tt),+)) => { ($(input!(@$tokens, $kind),)+) };
        (@$tokens:ident, Usize1) => { input!(@$tokens, usize).checked_sub(1).unwrap() };
        (@$tokens:ident, Bytes) => { Bytes::from($tokens.next().unwrap()) };
        (@$tokens:ident, Chars) => { Chars::from_iter($tokens.next().unwrap().chars()) };
        (@$tokens:ident, $kind:ty) => { $tokens.next().unwrap().parse::<$kind>().unwrap() };
    }
    pub(crate) use input;
}
