//! ABC398E, Tree Game.

pub mod referee;
pub mod search;
mod strategy;

use super::board::{Board, Vertex, ascending};
use super::scanner::Scanner;
use super::{Answer, Benchmark, Game, Interaction, Shape};
use anyhow::Result;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "abc398e",
    sizes: 2..=100,
    most_cases: 1,
    time_limit: Duration::from_secs(2),
    megabytes: 1024,
    allows: Board::is_unmarked,
    read,
    write: |boards| write(&boards[0]),
    search: |tree| vec![(tree.clone(), search::winner(tree))],
    answer,
    explain: strategy::explain,
    own_shapes: &[Shape::new("double-star", 2, double_star, "two stars with joined centres")],
    // A path has the most moves, and their number grows with the square of its size.
    benchmark: Benchmark { shapes: &["path"], vertices: |scale| (100 * 100 * scale).isqrt() },
    interaction: Some(Interaction { referees: referee::all, sample: referee::sample }),
};

/// As many moves as a path, all of them at distance 3.
fn double_star(n: usize, _: &mut fastrand::Rng) -> Vec<Board> {
    vec![Board::grown(n, |v| 1 + v % 2)]
}

/// A sample goes on with the judge's moves, which are skipped.
fn read(scanner: &mut Scanner) -> Result<Vec<Board>> {
    let board = scanner.tree(2..=2000)?;
    let is_vertex = |token: &str| token.parse().is_ok_and(|v| board.vertices().contains(&v));
    while !scanner.is_at_end() {
        let first = scanner.token();
        if first == "-1" && scanner.token() == "-1" {
            break;
        } else if !is_vertex(first) || !is_vertex(scanner.token()) {
            return Err(scanner.expected("the judge's move or -1 -1"));
        }
    }
    Ok(vec![board])
}

/// The problem gives each edge with its smaller end first.
fn write(board: &Board) -> String {
    Board::new(board.edges.iter().copied().map(ascending).collect()).tree_text()
}

/// The vertices at an even and at an odd distance from vertex 1, in ascending order.
fn sides(board: &Board) -> [Vec<Vertex>; 2] {
    let rooted = board.rooted(1);
    let mut odd = vec![false; board.size() + 1];
    rooted.order[1..].iter().for_each(|&v| odd[v] = !odd[rooted.parent[v]]);
    [false, true].map(|side| board.vertices().filter(|&v| odd[v] == side).collect())
}

/// Counts the moves where the solution lists them.
fn answer(board: &Board) -> Answer {
    let [even, odd] = sides(board);
    if (even.len() * odd.len() - board.edges.len()) % 2 == 1 { "First" } else { "Second" }
}
