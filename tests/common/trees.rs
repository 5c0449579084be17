//! Trees as the problems write them.

use std::fmt::Write;

/// The tree in which each vertex from 2 to n hangs from its parent.
pub fn tree(n: usize, parent: impl Fn(usize) -> usize) -> String {
    let mut text = format!("{n}\n");
    for v in 2..=n {
        writeln!(text, "{} {v}", parent(v)).unwrap();
    }
    text
}

pub fn path(n: usize) -> String {
    tree(n, |v| v - 1)
}

pub fn star(n: usize) -> String {
    tree(n, |_| 1)
}

pub fn one_fork(n: usize) -> String {
    tree(n, |v| if v == n { n - 2 } else { v - 1 })
}

pub fn two_forks(n: usize) -> String {
    tree(n, |v| match v {
        ..=4 => 1,
        _ if v == n => n - 2,
        _ => v - 1,
    })
}
