//! Makes a failing input smaller for as long as it still fails.

use super::board::{Board, NOBODY, Rooted, Vertex};
use anyhow::Result;
use std::ops::Range;

/// What the caller found out about a smaller input.
#[derive(PartialEq)]
pub enum Attempt {
    Fails,
    Passes,
    /// Ends the shrinking.
    GivesUp,
}

/// `test` sees each smaller input. Every one that fails is simpler than the one before, so the caller
/// keeps the last of them.
pub fn shrink(boards: Vec<Board>, test: impl FnMut(&[Board]) -> Result<Attempt>) -> Result<()> {
    let mut shrinker = Shrinker { boards, test, goes_on: true };
    loop {
        let before = shrinker.boards.clone();
        shrinker.remove_ranges(<[Board]>::len, without_cases)?;
        // A mistake that carries over between cases may need them to shrink in step.
        if shrinker.boards.len() > 1 {
            shrinker.remove_ranges(smallest_size, |boards, range| {
                boards.iter().map(|board| without_vertices(board, range.clone())).collect()
            })?;
        }
        for case in 0..shrinker.boards.len() {
            shrinker.in_case(case, Board::size, without_vertices)?;
            shrinker.in_case(case, |board| board.marks().count(), without_marks)?;
            shrinker.in_case(case, |_| 1, |board, _| Some(renumbered(board)))?;
        }
        if !shrinker.goes_on || shrinker.boards == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    boards: Vec<Board>,
    test: F,
    goes_on: bool,
}

impl<F: FnMut(&[Board]) -> Result<Attempt>> Shrinker<F> {
    /// Tries to remove ranges from a list of `count` things, halving their length down to one. As
    /// failures often depend on parity, a range of two is tried at every position.
    fn remove_ranges(
        &mut self,
        count: impl Fn(&[Board]) -> usize,
        without: impl Fn(&[Board], Range<usize>) -> Option<Vec<Board>>,
    ) -> Result<()> {
        let mut length = count(&self.boards).next_power_of_two();
        while length > 0 {
            let mut start = 0;
            while start + length <= count(&self.boards) && self.goes_on {
                match without(&self.boards, start..start + length) {
                    Some(less) if less != self.boards && self.fails(&less)? => self.boards = less,
                    _ => start += if length == 2 { 1 } else { length },
                }
            }
            length /= 2;
        }
        Ok(())
    }

    fn fails(&mut self, boards: &[Board]) -> Result<bool> {
        let attempt = (self.test)(boards)?;
        self.goes_on = attempt != Attempt::GivesUp;
        Ok(attempt == Attempt::Fails)
    }

    /// Like `remove_ranges`, but among the vertices or marks of one case.
    fn in_case(
        &mut self,
        case: usize,
        count: fn(&Board) -> usize,
        without: fn(&Board, Range<usize>) -> Option<Board>,
    ) -> Result<()> {
        self.remove_ranges(
            |boards| count(&boards[case]),
            |boards, range| {
                let smaller = without(&boards[case], range)?;
                Some([&boards[..case], &[smaller], &boards[case + 1..]].concat())
            },
        )
    }
}

fn smallest_size(boards: &[Board]) -> usize {
    boards.iter().map(Board::size).min().unwrap_or(0)
}

fn without_cases(boards: &[Board], range: Range<usize>) -> Option<Vec<Board>> {
    (range.len() < boards.len()).then(|| [&boards[..range.start], &boards[range.end..]].concat())
}

fn without_marks(board: &Board, range: Range<usize>) -> Option<Board> {
    let kept = board.marks().enumerate().filter(|(index, _)| !range.contains(index));
    Some(Board::new(board.edges.clone()).with_marks(kept.map(|(_, v)| v)))
}

/// Merges a range of vertices, counted in depth-first order, into their parents. That drops leaves
/// and whole branches, and contracts paths. The others keep their order of labels and edges.
fn without_vertices(board: &Board, range: Range<usize>) -> Option<Board> {
    let Rooted { order, parent } = board.rooted(1);
    let first_kept = *order.get(if range.start == 0 { range.end } else { 0 })?;
    let mut merged_into: Vec<Vertex> = (0..=board.size()).collect();
    merged_into[NOBODY] = first_kept;
    for &v in &order[range] {
        merged_into[v] = merged_into[parent[v]];
    }

    let mut label = vec![NOBODY; board.size() + 1];
    let kept = board.vertices().filter(|&v| merged_into[v] == v);
    for (v, new) in kept.zip(1..) {
        label[v] = new;
    }
    let edges = board.edges.iter().map(|edge| edge.map(|v| label[merged_into[v]]));
    let marks = board.marks().map(|v| label[v]).filter(|&v| v != NOBODY);
    Some(Board::new(edges.filter(|[u, v]| u != v).collect()).with_marks(marks))
}

/// Numbers the vertices in depth-first order from a leaf, which is easier to read.
pub fn renumbered(board: &Board) -> Board {
    let neighbours = board.neighbours();
    let leaf = board.vertices().find(|&v| neighbours[v].len() == 1).unwrap_or(1);
    let Rooted { order, parent } = board.rooted(leaf);
    let mut label = vec![NOBODY; board.size() + 1];
    for (&v, new) in order.iter().zip(1..) {
        label[v] = new;
    }
    let tree = Board::grown(board.size(), |v| label[parent[order[v - 1]]]);
    tree.with_marks(board.marks().map(|v| label[v]))
}
