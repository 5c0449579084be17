//! All that decides one generated input.

use super::shape::Shape;
use crate::tree::board::Board;
use crate::tree::order::Order;
use clap::ValueEnum;
use fastrand::Rng;
use itertools::Itertools;
use std::iter::successors;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: &'static Shape,
    /// The number of vertices in one copy.
    pub n: usize,
    pub order: Order,
    pub copies: usize,
    pub seed: u64,
}

/// Names one of the largest inputs of `test`, which is moved up from its usual place.
#[derive(Debug)]
pub struct EarlyInput {
    pub shape: &'static str,
    pub n: usize,
    pub order: Order,
}

impl EarlyInput {
    pub fn is(&self, recipe: &Recipe) -> bool {
        self.shape == recipe.shape.name && self.n == recipe.n && self.order == recipe.order
    }
}

impl Recipe {
    /// The boards as they are printed. `look_at` first sees those of one copy as they are built,
    /// which have the same answers and are far kinder to the cache.
    pub fn boards(&self, look_at: impl FnMut(&Board)) -> Vec<Board> {
        let rng = &mut Rng::with_seed(self.seed);
        let built = self.shape.built(self.n, rng).into_iter().inspect(look_at);
        let one_copy = built.map(|board| self.order.arrange(board, rng)).collect_vec();
        itertools::repeat_n(one_copy, self.copies).concat()
    }

    /// What follows `gen PROBLEM`, without the seed.
    pub fn arguments(&self) -> String {
        let mut words = format!("{} {}", self.shape.name, self.n);
        if self.order != Order::Shuffled {
            let order = self.order.to_possible_value().expect("no order is hidden");
            words += &format!(" --order {}", order.get_name());
        }
        if self.copies > 1 {
            words += &format!(" --copies {}", self.copies);
        }
        words
    }
}

/// A set of inputs for `test`: each of these shapes, at each size, in each order.
pub struct Series {
    pub shapes: &'static [&'static str],
    range: RangeInclusive<usize>,
    step: Step,
    pub orders: &'static [Order],
    pub copies: usize,
}

/// From one size of a series to the next.
#[derive(Clone, Copy)]
enum Step {
    Adding(usize),
    Doubling,
}

/// Stands for the list of all of a game's general shapes.
pub const EVERY_SHAPE: &[&str] = &[];

impl Series {
    pub const fn new(
        shapes: &'static [&'static str],
        range: RangeInclusive<usize>,
        orders: &'static [Order],
    ) -> Self {
        Self { shapes, range, step: Step::Adding(1), orders, copies: 1 }
    }

    pub const fn times(self, copies: usize) -> Self {
        Self { copies, ..self }
    }

    /// Each size is twice the one before.
    pub const fn doubling(self) -> Self {
        Self { step: Step::Doubling, ..self }
    }

    pub const fn in_steps_of(self, step: usize) -> Self {
        Self { step: Step::Adding(step), ..self }
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> + Clone {
        let sizes = successors(Some(*self.range.start()), |&n| match self.step {
            Step::Adding(step) => Some(n + step),
            Step::Doubling => Some(2 * n),
        });
        sizes.take_while(|n| self.range.contains(n))
    }
}
