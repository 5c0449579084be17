//! The list of drawn shapes. Each is a path, its spine, with two ends that may be special.

use crate::games::board::{Board, Edge, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    White,
    /// Two uncoloured leaves hang from the end.
    Fork(Edge),
    Plain,
}

pub struct Spine {
    /// From `ends[0]` to `ends[1]`. Only those may be white.
    pub path: Vec<Vertex>,
    /// Sorted: white before forked before plain.
    pub ends: [End; 2],
}

impl Spine {
    /// `None` if the board has another shape.
    pub fn of(board: &Board) -> Option<Self> {
        let neighbours = board.neighbours();
        let is_leaf = |&v: &Vertex| neighbours[v].len() == 1 && !board.marked[v];
        let fork_at = |v: Vertex| {
            let is_fork = neighbours[v].len() + usize::from(board.marked[v]) == 3;
            let mut leaves = is_fork.then_some(&neighbours[v])?.iter().copied().filter(is_leaf);
            Some(End::Fork([leaves.next()?, leaves.next()?]))
        };
        let mut on_spine = vec![true; board.size() + 1];
        for v in board.vertices() {
            if let Some(End::Fork(leaves)) = fork_at(v) {
                leaves.iter().for_each(|&leaf| on_spine[leaf] = false);
            }
        }

        // What is left must be a path, with nothing special inside.
        let along = |v: Vertex| neighbours[v].iter().copied().filter(|&u| on_spine[u]);
        let mut path = vec![board.vertices().find(|&v| on_spine[v] && along(v).count() <= 1)?];
        while let Some(next) =
            along(path[path.len() - 1]).find(|&u| path.iter().nth_back(1) != Some(&u))
        {
            if along(next).count() > 2 {
                return None;
            }
            path.push(next);
        }
        let end_at =
            |v| fork_at(v).unwrap_or(if board.marked[v] { End::White } else { End::Plain });
        let mut ends = match path[..] {
            // A single vertex is both ends, as in the path N-W-N.
            [only] => [if board.marked[only] { End::White } else { End::Plain }, end_at(only)],
            [first, ref inside @ .., last] if inside.iter().all(|&v| end_at(v) == End::Plain) => {
                [end_at(first), end_at(last)]
            }
            _ => return None,
        };
        if ends[0] > ends[1] {
            ends.reverse();
            path.reverse();
        }
        Some(Self { path, ends })
    }

    pub fn is_drawn(&self) -> bool {
        let even = self.path.len().is_multiple_of(2);
        match self.ends {
            [_, End::Plain] => true,
            [End::White, End::Fork(_)] => !even,
            _ => even,
        }
    }
}
