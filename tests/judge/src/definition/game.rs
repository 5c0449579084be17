//! All that the judge needs to know about one problem.

use super::quiz::Quiz;
use super::recipe::{EarlyInput, Series};
use super::shape::{COMMON_SHAPES, Shape};
use crate::playing::explanation::Explanation;
use crate::playing::playable::{Answer, Play};
use crate::run::program::Variable;
use crate::tree::board::Board;
use crate::tree::enumeration::all_trees;
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::time::Duration;

pub struct Game {
    pub name: &'static str,
    pub site: Site,
    pub format: tree_games::Problem,
    /// How many vertices an input may have, over all its cases.
    pub sizes: RangeInclusive<usize>,
    pub most_cases: usize,
    pub time_limit: Duration,
    pub megabytes: u64,
    /// The answer if the first player wins, and the other one.
    pub answers: [Answer; 2],
    /// Whether a board may start with these marks.
    pub allows_marks: fn(&Board) -> bool,
    pub write: fn(&[Board]) -> String,
    /// Every allowed board on a small tree, with its answer by game search.
    pub search: fn(&Board) -> Vec<(Board, Answer)>,
    /// The answer in linear time, by another method than the solution's.
    pub answer: fn(&Board) -> Answer,
    pub explain: fn(&Board) -> Explanation,
    pub play: Play,
    pub quiz: Quiz,
    /// What the game adds to the common shapes. `test` runs all of those at many sizes.
    pub added_general_shapes: &'static [&'static [Shape]],
    /// Each is of use at only a few sizes, so `test` runs it only in a series that names it.
    pub special_shapes: &'static [&'static [Shape]],
    /// What `test` runs besides the inputs that every game gets. Seeds are drawn in this order, so a
    /// series that is added at the end leaves all other inputs as they are.
    pub series: &'static [Series],
    /// The few largest inputs that `test` runs early.
    pub early_inputs: &'static [EarlyInput],
    pub benchmark_shapes: &'static [&'static str],
}

/// The online judge, which decides how a pasted file is built and what a program finds around it.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    AtCoder,
    Codeforces,
}

impl Site {
    /// Templates tell by it whether they are on AtCoder.
    pub(crate) fn variable(self) -> Variable {
        Variable { name: "ATCODER", value: (self == Self::AtCoder).then_some("1") }
    }
}

impl Game {
    pub fn is_interactive(&self) -> bool {
        self.format == tree_games::Problem::Abc398e
    }

    /// Whether the problem has such a board, however large it may be.
    pub fn allows(&self, board: &Board) -> bool {
        board.size() >= *self.sizes.start() && (self.allows_marks)(board)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &'static Shape> + Clone + use<> {
        self.general_shapes().chain(self.special_shapes.iter().copied().flatten())
    }

    pub fn general_shapes(&self) -> impl Iterator<Item = &'static Shape> + Clone + use<> {
        COMMON_SHAPES.iter().chain(self.added_general_shapes.iter().copied().flatten())
    }

    pub fn shape(&self, name: &str) -> Result<&'static Shape> {
        self.shapes().find(|shape| shape.name == name).with_context(|| {
            let names = self.shapes().map(|shape| shape.name).join(", ");
            format!("{} has no shape {name:?}; it has {names}", self.name)
        })
    }

    pub fn quiz_board(&self, rng: &mut Rng) -> Result<Board> {
        self.quiz.board(|name| self.shape(name), rng)
    }

    /// Every allowed board of n vertices under shuffled labels, with its answer by game search.
    pub fn small_boards(&self, n: usize, rng: &mut Rng) -> Vec<(Board, Answer)> {
        let boards = all_trees(n).into_iter().flat_map(|tree| (self.search)(&tree));
        boards.map(|(board, answer)| (board.shuffled(rng), answer)).collect()
    }

    /// The constraints of the statement that an input of these sizes exceeds, if any.
    pub fn exceeded_by(&self, vertices: usize, cases: usize) -> Option<String> {
        let most_vertices = *self.sizes.end();
        let mut excesses = Vec::new();
        if vertices > most_vertices {
            let name = if self.most_cases > 1 { "the sum of n" } else { "N" };
            excesses.push(format!("{name} is {vertices}, but at most {most_vertices} is allowed"));
        }
        if cases > self.most_cases {
            excesses.push(format!("T is {cases}, but at most {} is allowed", self.most_cases));
        }
        (!excesses.is_empty()).then(|| excesses.join("; "))
    }
}
