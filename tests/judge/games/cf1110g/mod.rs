//! CF1110G, Tree-Tac-Toe. A board's marked vertices are the ones that start white.

pub mod attack;
pub mod search;
mod shapes;
mod spine;
pub mod strategy;

use super::board::Board;
use super::scanner::Scanner;
use super::{Benchmark, Game};
use anyhow::Result;
use spine::Spine;
use std::time::Duration;

pub static GAME: Game = Game {
    name: "cf1110g",
    sizes: 1..=500_000,
    most_cases: 50_000,
    time_limit: Duration::from_secs(3),
    megabytes: 256,
    allows,
    read,
    write,
    search: search::every_colouring,
    answer: |board| if Spine::of(board).is_some_and(|s| s.is_drawn()) { "Draw" } else { "White" },
    explain: strategy::explain,
    own_shapes: shapes::SHAPES,
    benchmark: Benchmark {
        shapes: &["path", "random", "two-forks", "many-small"],
        vertices: |scale| 500_000 * scale,
    },
    interaction: None,
};

/// A vertex is uncoloured, and no white path of three is there.
fn allows(board: &Board) -> bool {
    let white_edges = board.edges.iter().filter(|edge| edge.iter().all(|&v| board.marked[v]));
    let mut on_white_edge = vec![false; board.size() + 1];
    let on_two = white_edges.flatten().any(|&v| std::mem::replace(&mut on_white_edge[v], true));
    board.marks().count() < board.size() && !on_two
}

fn read(scanner: &mut Scanner) -> Result<Vec<Board>> {
    let cases = scanner.number("a number of cases", 1..=100_000_000)?;
    let read_case = |_| {
        let mut board = scanner.tree(1..=10_000_000)?;
        let (n, letters) = (board.size(), scanner.token().to_ascii_uppercase());
        if letters.len() != n || letters.contains(|letter| letter != 'W' && letter != 'N') {
            return Err(scanner.expected(&format!("a string of W and N of length {n}")));
        }
        board = board.with_marks(letters.match_indices('W').map(|(index, _)| index + 1));
        if !allows(&board) {
            return Err(scanner.expected("at least one N and no white path of three"));
        }
        Ok(board)
    };
    (0..cases).map(read_case).collect()
}

fn write(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &board.tree_text();
        text.extend(board.marked[1..].iter().map(|&white| if white { 'W' } else { 'N' }));
        text.push('\n');
    }
    text
}
