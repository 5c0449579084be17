//! The largest paths, stars and forked paths, whose answers follow from how they are built.

use super::running::Outcome;
use super::text::{path, tree};
use std::path::Path;
use std::process::Command;

fn star(n: usize) -> String {
    tree(n, |_| 1)
}

fn one_fork(n: usize) -> String {
    tree(n, |v| if v == n { n - 2 } else { v - 1 })
}

fn two_forks(n: usize) -> String {
    tree(n, |v| match v {
        ..=4 => 1,
        _ if v == n => n - 2,
        _ => v - 1,
    })
}

pub fn assert_solves_agc014d(program: &Path) {
    let n = 100_000;
    for (input, answer) in
        [(path(n), "Second"), (path(n - 1), "First"), (star(n), "First"), (one_fork(n), "First")]
    {
        assert_eq!(Outcome::of(Command::new(program), input), Outcome::success(answer));
    }
}

pub fn assert_solves_cf1110g(program: &Path) {
    let even = 500_000;
    let odd = even - 1;
    for (shape, n, [first, last], answer) in [
        (path as fn(usize) -> String, even, ['N', 'N'], "Draw"),
        (path, even, ['W', 'W'], "Draw"),
        (path, odd, ['W', 'W'], "White"),
        (star, even, ['N', 'N'], "White"),
        (star, 257, ['N', 'N'], "White"), // A degree of 256 must not wrap round.
        (star, 256, ['W', 'N'], "White"),
        (one_fork, even, ['N', 'N'], "Draw"),
        (one_fork, even, ['W', 'N'], "White"),
        (one_fork, odd, ['W', 'N'], "Draw"),
        (two_forks, even, ['N', 'N'], "Draw"),
        (two_forks, odd, ['N', 'N'], "White"),
    ] {
        let input = format!("1\n{}{first}{}{last}\n", shape(n), "N".repeat(n - 2));
        let outcome = Outcome::of(Command::new(program), input);
        assert_eq!(outcome, Outcome::success(answer), "{n}, {first}..{last}");
    }
}

#[cfg(unix)] // On Windows, only the linker sets the stack's size.
pub fn assert_longest_path_fits_a_small_stack(program: fn(&str) -> std::path::PathBuf) {
    for (problem, input, answer) in [
        ("agc014d", path(100_000), "Second"),
        ("cf1110g", format!("1\n{}{}", path(500_000), "N".repeat(500_000)), "Draw"),
        ("abc398e", path(100) + "-1 -1", "First/1 4"),
    ] {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -s 256 && exec "$0""#]).arg(program(problem));
        assert_eq!(Outcome::of(command, input), Outcome::success(answer), "{problem}");
    }
}
