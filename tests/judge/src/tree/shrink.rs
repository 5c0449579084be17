//! Makes a failing input smaller for as long as it still fails.

use super::board::{Board, NOBODY, Rooted, Vertex};
use anyhow::Result;
use std::ops::Range;
use std::time::Instant;

/// Returns false if the deadline came first. `fails` sees each candidate, and keeps what it
/// needs: every one that it confirms is simpler than the one before.
pub fn shrink(
    boards: Vec<Board>,
    deadline: Instant,
    fails: impl FnMut(&[Board]) -> Result<bool>,
) -> Result<bool> {
    let mut shrinker = Shrinker { boards, deadline, fails };
    loop {
        let before = shrinker.boards.clone();
        shrinker.remove_runs(<[Board]>::len, without_cases)?;
        // A fault that carries over between cases may need them to shrink in step.
        if shrinker.boards.len() > 1 {
            shrinker.remove_runs(smallest_size, |boards, run| {
                boards.iter().map(|board| without_vertices(board, run.clone())).collect()
            })?;
        }
        for case in 0..shrinker.boards.len() {
            shrinker.in_case(case, Board::size, without_vertices)?;
            shrinker.in_case(case, |board| board.marks().count(), without_marks)?;
            shrinker.in_case(case, |_| 1, |board, _| Some(renumbered(board)))?;
        }
        let in_time = Instant::now() < deadline;
        if !in_time || shrinker.boards == before {
            return Ok(in_time);
        }
    }
}

struct Shrinker<F> {
    boards: Vec<Board>,
    deadline: Instant,
    fails: F,
}

impl<F: FnMut(&[Board]) -> Result<bool>> Shrinker<F> {
    /// Tries to remove runs from a list of `count` things, halving their length down to one.
    /// Lengths are even until then, and runs of two start anywhere: faults often hang on parity.
    fn remove_runs(
        &mut self,
        count: impl Fn(&[Board]) -> usize,
        without: impl Fn(&[Board], Range<usize>) -> Option<Vec<Board>>,
    ) -> Result<()> {
        let mut length = count(&self.boards).next_power_of_two();
        while length > 0 {
            let mut start = 0;
            while start + length <= count(&self.boards) && Instant::now() < self.deadline {
                match without(&self.boards, start..start + length) {
                    Some(less) if less != self.boards && (self.fails)(&less)? => self.boards = less,
                    _ => start += if length == 2 { 1 } else { length },
                }
            }
            length /= 2;
        }
        Ok(())
    }

    fn in_case(
        &mut self,
        case: usize,
        count: fn(&Board) -> usize,
        without: fn(&Board, Range<usize>) -> Option<Board>,
    ) -> Result<()> {
        self.remove_runs(
            |boards| count(&boards[case]),
            |boards, run| {
                let smaller = without(&boards[case], run)?;
                Some([&boards[..case], &[smaller], &boards[case + 1..]].concat())
            },
        )
    }
}

fn smallest_size(boards: &[Board]) -> usize {
    boards.iter().map(Board::size).min().unwrap_or(0)
}

fn without_cases(boards: &[Board], run: Range<usize>) -> Option<Vec<Board>> {
    (run.len() < boards.len()).then(|| [&boards[..run.start], &boards[run.end..]].concat())
}

fn without_marks(board: &Board, run: Range<usize>) -> Option<Board> {
    let kept = board.marks().enumerate().filter(|(index, _)| !run.contains(index));
    Some(Board::new(board.edges.clone()).with_marks(kept.map(|(_, v)| v)))
}

/// Merges a run of vertices, counted in depth-first order, into their parents. That drops leaves
/// and whole branches, and contracts paths. The others keep their order of labels and edges.
fn without_vertices(board: &Board, run: Range<usize>) -> Option<Board> {
    let Rooted { order, parent } = board.rooted(1);
    let first_kept = *order.get(if run.start == 0 { run.end } else { 0 })?;
    let mut merged_into: Vec<Vertex> = (0..=board.size()).collect();
    merged_into[NOBODY] = first_kept;
    for &v in &order[run] {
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

/// Numbers the vertices in depth-first order from a leaf, which is easier to read. Like every
/// candidate, it is dropped if the failure depends on the old order.
fn renumbered(board: &Board) -> Board {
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
