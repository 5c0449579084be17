//! Ways to read an input back, and to check it.

use std::fs;
use std::path::PathBuf;
use tree_judge::definition::game::Game;
use tree_judge::definition::recipe::Recipe;
use tree_judge::definition::shape::Shape;
use tree_judge::tree::board::{Board, Vertex, total_size};
use tree_judge::tree::order::Order;

pub use tree_judge::definition::reading::from_bytes as parse;

/// What `gen` prints for a shape, as boards.
pub fn generated(shape: &'static Shape, n: usize, seed: u64) -> Vec<Board> {
    Recipe { shape, n, order: Order::Shuffled, copies: 1, seed }.boards(|_| ())
}

/// The files in a folder that are not hidden, sorted.
pub fn files_in(folder: impl Into<PathBuf>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.into()).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.collect();
    files.retain(|file| !file.file_name().unwrap().to_string_lossy().starts_with('.'));
    files.sort();
    files
}

/// Stated afresh from the problems, without the judge's own checks.
pub fn assert_obeys_the_sizes(game: &Game, boards: &[Board]) {
    let (sizes, most_cases) = match game.name {
        "agc014d" => (2..=100_000, 1),
        "cf1110g" => (1..=500_000, 50_000),
        _ => (2..=100, 1),
    };
    assert!(sizes.contains(&total_size(boards)) && boards.len() <= most_cases);
}

pub fn assert_obeys_the_constraints(game: &Game, boards: &[Board]) {
    assert_obeys_the_sizes(game, boards);
    for board in boards {
        assert_eq!(board.rooted(1).order.len(), board.size(), "a tree is connected");
        assert!(is_playable(board));
        assert!(game.name == "cf1110g" || board.marks().count() == 0);
    }
}

/// A vertex is free, and no path of three is white.
pub fn is_playable(board: &Board) -> bool {
    let neighbours = board.neighbours();
    let whites_beside = |v| neighbours[v].iter().filter(|&&u| board.marked[u]).count();
    board.marks().count() < board.size() && board.marks().all(|v| whites_beside(v) < 2)
}

/// Each vertex that has several odd branches, with their number. There are none to be had from
/// a tree that unequal sides or twin leaves give away.
pub fn hidden_defects(board: &Board) -> Vec<(Vertex, usize)> {
    let rooted = board.rooted(1);
    let odd_side = rooted.depths().iter().filter(|&depth| depth % 2 == 1).count();
    let mut size = vec![1; board.size() + 1];
    let mut odd_branches = vec![0; board.size() + 1];
    let mut leaves = vec![0; board.size() + 1];
    for &v in rooted.order[1..].iter().rev() {
        let parent = rooted.parent[v];
        size[parent] += size[v];
        odd_branches[parent] += size[v] % 2;
        odd_branches[v] += size[v] % 2;
        leaves[parent] += usize::from(size[v] == 1);
    }
    let is_hidden = 2 * odd_side == board.size() && leaves.iter().all(|&count| count < 2);
    odd_branches.into_iter().enumerate().filter(|&(_, count)| is_hidden && count > 1).collect()
}

/// Pins a long text that must never change.
pub fn checksum(text: &str) -> u64 {
    text.bytes().fold(0, |sum, byte| (sum * 257 + u64::from(byte)) % 1_000_000_007)
}
