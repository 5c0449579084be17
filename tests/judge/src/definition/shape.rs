//! Named families of inputs. What one builds from a seed is a promise to users: never change it.

use crate::tree::board::Board;
use crate::tree::shapes::{binary, broom, caterpillar, comb, path, random, spider, star};
use Generator::{Batch, Fixed, Random};
use fastrand::Rng;

pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    pub smallest: usize,
    pub generator: Generator,
}

/// How a shape makes its boards from the number of vertices. A batch has several cases.
pub enum Generator {
    Fixed(fn(usize) -> Board),
    Random(fn(usize, &mut Rng) -> Board),
    Batch(fn(usize, &mut Rng) -> Vec<Board>),
}

pub const COMMON_SHAPES: &[Shape] = &[
    Shape::new("path", 1, Fixed(path), "a path"),
    Shape::new("star", 1, Fixed(star), "a star"),
    Shape::new("caterpillar", 1, Random(caterpillar), "a path with leaves at random places"),
    Shape::new("binary", 1, Fixed(binary), "a complete binary tree"),
    Shape::new("random", 1, Random(random), "a uniformly random tree"),
    Shape::new("comb", 2, Fixed(comb), "a path with a leaf on each vertex, if N is even"),
    Shape::new("spider", 1, Fixed(spider), "a centre with legs of two vertices"),
    Shape::new("broom", 1, Fixed(broom), "a path with a star at its far end"),
];

impl Shape {
    pub const fn new(
        name: &'static str,
        smallest: usize,
        generator: Generator,
        about: &'static str,
    ) -> Self {
        Self { name, about, smallest, generator }
    }

    /// Boards of n vertices in all, with the labels and edges of the order `Forward`.
    pub fn built(&self, n: usize, rng: &mut Rng) -> Vec<Board> {
        match self.generator {
            Fixed(generator) => vec![generator(n)],
            Random(generator) => vec![generator(n, rng)],
            Batch(generator) => generator(n, rng),
        }
    }
}
