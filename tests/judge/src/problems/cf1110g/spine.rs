//! The list of drawn shapes. Each is a path, its spine, with two ends that may be special.

use crate::playing::playable::Answer;
use crate::tree::board::{Board, Edge, NOBODY, Neighbours, Vertex};

pub fn answer(board: &Board) -> Answer {
    if Spine::of(board).is_some_and(|spine| spine.is_drawn()) { "Draw" } else { "White" }
}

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
        // Only the two ends may be white, and counting costs far less than the survey.
        if board.marks().count() > 2 {
            return None;
        }
        let survey = Survey { board, neighbours: board.neighbours() };
        let mut path = survey.path_without_prongs()?;
        let mut ends = survey.ends(&path)?;
        if ends[0] > ends[1] {
            ends.reverse();
            path.reverse();
        }
        Some(Self { path, ends })
    }

    pub fn is_drawn(&self) -> bool {
        let is_even = self.path.len().is_multiple_of(2);
        match self.ends {
            [_, End::Plain] => true,
            [End::White, End::Fork(_)] => !is_even,
            _ => is_even,
        }
    }
}

struct Survey<'a> {
    board: &'a Board,
    neighbours: Neighbours,
}

impl Survey<'_> {
    /// The two free leaves of v, if it is a fork in the gadget tree and has them.
    fn prongs(&self, v: Vertex) -> Option<Edge> {
        if self.neighbours[v].len() + usize::from(self.board.marked[v]) != 3 {
            return None;
        }
        let free = self.neighbours[v].iter().copied().filter(|&u| !self.board.marked[u]);
        let mut leaves = free.filter(|&u| self.neighbours[u].len() == 1);
        Some([leaves.next()?, leaves.next()?])
    }

    /// What is left without the forks' prongs, from one end to the other, if that is a path.
    fn path_without_prongs(&self) -> Option<Vec<Vertex>> {
        let mut on_spine = vec![true; self.board.size() + 1];
        for prong in self.board.vertices().filter_map(|v| self.prongs(v)).flatten() {
            on_spine[prong] = false;
        }
        let along = |v: Vertex| self.neighbours[v].iter().copied().filter(|&u| on_spine[u]);

        let mut current = self.board.vertices().find(|&v| on_spine[v] && along(v).count() <= 1)?;
        let mut previous = NOBODY;
        let mut path = vec![current];
        while let Some(next) = along(current).find(|&u| u != previous) {
            if along(next).count() > 2 {
                return None;
            }
            path.push(next);
            previous = current;
            current = next;
        }
        Some(path)
    }

    /// `None` if something special lies inside the path.
    fn ends(&self, path: &[Vertex]) -> Option<[End; 2]> {
        match *path {
            // A single vertex is both ends, as in the path N-W-N.
            [only] => Some([self.by_colour(only), self.end_at(only)]),
            [first, ref inside @ .., last] => {
                let is_plain_inside = inside.iter().all(|&v| self.end_at(v) == End::Plain);
                is_plain_inside.then(|| [self.end_at(first), self.end_at(last)])
            }
            [] => None,
        }
    }

    fn end_at(&self, v: Vertex) -> End {
        self.prongs(v).map_or(self.by_colour(v), End::Fork)
    }

    fn by_colour(&self, v: Vertex) -> End {
        if self.board.marked[v] { End::White } else { End::Plain }
    }
}
