//! Named families of inputs. What one builds from a seed is a promise to users: never change it.

use crate::tree::board::Board;
use crate::tree::shapes::{binary, broom, caterpillar, comb, path, random, spider, star};
use fastrand::Rng;

pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    pub smallest: usize,
    pub build: Build,
}

/// How a shape makes its boards from the number of vertices. A batch has several cases.
pub enum Build {
    Fixed(fn(usize) -> Board),
    Random(fn(usize, &mut Rng) -> Board),
    Batch(fn(usize, &mut Rng) -> Vec<Board>),
}

pub const COMMON_SHAPES: &[Shape] = &[
    Shape::new("path", 1, Build::Fixed(path), "a path"),
    Shape::new("star", 1, Build::Fixed(star), "a star"),
    Shape::new("caterpillar", 1, Build::Random(caterpillar), "a path with leaves at random places"),
    Shape::new("binary", 1, Build::Fixed(binary), "a complete binary tree"),
    Shape::new("random", 1, Build::Random(random), "a uniformly random tree"),
    Shape::new("comb", 2, Build::Fixed(comb), "a path with a leaf on each vertex, if N is even"),
    Shape::new("spider", 1, Build::Fixed(spider), "a centre with legs of two vertices"),
    Shape::new("broom", 1, Build::Fixed(broom), "a path with a star at its far end"),
];

impl Shape {
    pub const fn new(
        name: &'static str,
        smallest: usize,
        build: Build,
        about: &'static str,
    ) -> Self {
        Self { name, about, smallest, build }
    }

    /// Boards of n vertices in all, with the labels and edges of the order `Forward`.
    pub fn built(&self, n: usize, rng: &mut Rng) -> Vec<Board> {
        match self.build {
            Build::Fixed(build) => vec![build(n)],
            Build::Random(build) => vec![build(n, rng)],
            Build::Batch(build) => build(n, rng),
        }
    }
}
