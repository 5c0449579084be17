//! White's way to win, against any defence. Each step looks only near her latest vertex.

use crate::playing::playable::Side;
use crate::tree::board::{Board, Neighbours, Vertex};
use itertools::Itertools;

#[derive(Clone)]
pub struct Attack<'a> {
    neighbours: &'a Neighbours,
    owner: Vec<Option<Side>>,
    latest: Option<Vertex>,
    /// What White takes while she has neither a win nor two threats at hand.
    plan: &'a [Vertex],
}

impl<'a> Attack<'a> {
    /// If the plan's first vertex starts white, it counts as just played.
    pub fn new(board: &Board, neighbours: &'a Neighbours, plan: &'a [Vertex]) -> Self {
        let owner = board.marked.iter().map(|&white| white.then_some(Side::First)).collect();
        let latest = Some(plan[0]).filter(|&v| board.marked[v]);
        Self { neighbours, owner, latest, plan: &plan[usize::from(latest.is_some())..] }
    }

    /// A win, or else two threats at once, or else the next step of the plan.
    pub fn choice(&self) -> Option<Vertex> {
        self.latest.and_then(|latest| self.decisive_near(latest)).or(self.plan.first().copied())
    }

    fn decisive_near(&self, latest: Vertex) -> Option<Vertex> {
        if let Some(&win) = self.threats(latest).first() {
            return Some(win);
        }
        let doubles = self.neighbours[latest].iter().filter(|&&v| self.makes_two_threats(v));
        // Any would do, but the one of highest degree is the one that Black most needs.
        doubles.copied().max_by_key(|&v| self.neighbours[v].len())
    }

    pub fn take(&mut self, v: Vertex, side: Side) {
        self.owner[v] = Some(side);
        if side == Side::First {
            self.latest = Some(v);
            self.plan = self.plan.strip_prefix(&[v]).unwrap_or(self.plan);
        }
    }

    /// Up to two free vertices that would each complete a path of three with v.
    pub fn threats(&self, v: Vertex) -> Vec<Vertex> {
        let threats =
            self.paths_with(v).filter_map(|[x, y]| match (self.owner[x], self.owner[y]) {
                (Some(Side::First), None) => Some(y),
                (None, Some(Side::First)) => Some(x),
                _ => None,
            });
        threats.unique().take(2).collect()
    }

    /// A white path of three that holds v, in order.
    pub fn three(&self, v: Vertex) -> Option<[Vertex; 3]> {
        let [x, y] = self.paths_with(v).find(|pair| pair.iter().all(|&u| self.is_white(u)))?;
        Some(if self.neighbours[v].contains(&y) { [x, v, y] } else { [v, x, y] })
    }

    /// The other two vertices of the paths of three that hold v. Of those with v in the middle,
    /// only the ones with a white end count, which keeps a star linear.
    fn paths_with(&self, v: Vertex) -> impl Iterator<Item = [Vertex; 2]> {
        self.neighbours[v].iter().flat_map(move |&x| {
            let beside = if self.is_white(x) { &self.neighbours[v] } else { &[] };
            let thirds = self.neighbours[x].iter().chain(beside);
            thirds.filter(move |&&y| y != v && y != x).map(move |&y| [x, y])
        })
    }

    fn makes_two_threats(&self, v: Vertex) -> bool {
        self.owner[v].is_none() && self.threats(v).len() == 2
    }

    fn is_white(&self, v: Vertex) -> bool {
        self.owner[v] == Some(Side::First)
    }
}
