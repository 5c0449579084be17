//! All that the judge needs to know about one problem.

use super::recipe::Series;
use super::shape::{COMMON_SHAPES, Shape};
use crate::playing::explanation::Explanation;
use crate::playing::playable::{Answer, Play};
use crate::tree::board::Board;
use crate::tree::enumeration::all_trees;
use crate::tree::order::Order;
use anyhow::{Context, Result, bail};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::time::Duration;

/// A board for the quiz takes a few draws, unless its case is impossible.
const MOST_DRAWS: usize = 10_000;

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
    pub write: fn(&[Board]) -> String,
    /// Every allowed board on a small tree, with its answer by game search.
    pub search: fn(&Board) -> Vec<(Board, Answer)>,
    /// The answer in linear time, by another method than the solution's.
    pub answer: fn(&Board) -> Answer,
    pub explain: fn(&Board) -> Explanation,
    pub play: Play,
    pub own_shapes: &'static [&'static [Shape]],
    /// What `test` runs besides the inputs that every game gets.
    pub series: &'static [Series],
    /// The few largest inputs that `test` runs early, each as shape, size and order.
    pub early_inputs: &'static [(&'static str, usize, Order)],
    pub benchmark_shapes: &'static [&'static str],
}

/// The online judge, which decides how a pasted file is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    AtCoder,
    Codeforces,
}

impl Game {
    pub fn is_interactive(&self) -> bool {
        self.format == tree_games::Problem::Abc398e
    }

    pub fn shapes(&self) -> impl Iterator<Item = &'static Shape> + Clone + use<> {
        COMMON_SHAPES.iter().chain(self.own_shapes.iter().copied().flatten())
    }

    pub fn shape(&self, name: &str) -> Result<&'static Shape> {
        self.shapes().find(|shape| shape.name == name).with_context(|| {
            let names = self.shapes().map(|shape| shape.name).join(", ");
            format!("{} has no shape {name:?}; it has {names}", self.name)
        })
    }

    /// Every allowed board of n vertices under shuffled labels, with its answer by game search.
    pub fn small_boards(&self, n: usize, rng: &mut Rng) -> Vec<(Board, Answer)> {
        let boards = all_trees(n).into_iter().flat_map(|tree| (self.search)(&tree));
        boards.map(|(board, answer)| (board.shuffled(rng), answer)).collect()
    }

    /// Each case of the theorem is as likely as the others, however rare it is among its shapes.
    pub fn quiz_board(&self, rng: &mut Rng) -> Result<Board> {
        let (answer, rule, shapes) = pick(self.play.quiz_cases, rng);
        for _ in 0..MOST_DRAWS {
            let shape = self.shape(pick(shapes, rng))?;
            let n = pick(self.play.quiz_sizes, rng).max(shape.smallest);
            let board = shape.built(n, rng)[0].shuffled(rng);
            let why = (self.explain)(&board);
            if why.answer == answer && why.rule == rule {
                return Ok(board);
            }
        }
        bail!("the shapes {shapes:?} do not give their case of the quiz")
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

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.usize(..items.len())]
}
