//! What the judge knows: the three games, and the trees that they are played on.

pub mod abc398e;
pub mod agc014d;
pub mod board;
pub mod cf1110g;
pub mod explanation;
pub mod positions;
pub mod scanner;
pub mod trees;

use anyhow::{Context, Result};
use board::Board;
use explanation::Explanation;
use fastrand::Rng;
use itertools::Itertools;
use scanner::Scanner;
use std::ops::RangeInclusive;
use std::time::Duration;

pub static GAMES: [&Game; 3] = [&agc014d::GAME, &cf1110g::GAME, &abc398e::GAME];

/// The word that a right program prints for a board.
pub type Answer = &'static str;

pub struct Game {
    pub name: &'static str,
    /// How many vertices an input may have, over all its cases.
    pub sizes: RangeInclusive<usize>,
    pub most_cases: usize,
    pub time_limit: Duration,
    pub megabytes: u64,
    /// Whether the problem allows a board's marks.
    pub allows: fn(&Board) -> bool,
    pub read: fn(&mut Scanner) -> Result<Vec<Board>>,
    pub write: fn(&[Board]) -> String,
    /// Every allowed board on a small tree, with its answer by game search.
    pub search: fn(&Board) -> Vec<(Board, Answer)>,
    /// The answer in linear time, by another method than the solution's.
    pub answer: fn(&Board) -> Answer,
    pub explain: fn(&Board) -> Explanation,
    pub own_shapes: &'static [Shape],
    pub benchmark: Benchmark,
    pub interaction: Option<Interaction>,
}

impl Game {
    pub fn parse(&self, bytes: &[u8]) -> Result<Vec<Board>> {
        let text = encoding_rs::UTF_8.decode(bytes).0; // Follows a byte order mark.
        let mut scanner = Scanner::new(&text);
        let boards = (self.read)(&mut scanner)?;
        scanner.finish()?;
        Ok(boards)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &'static Shape> + Clone {
        trees::SHAPES.iter().chain(self.own_shapes)
    }

    pub fn shape(&self, name: &str) -> Result<&'static Shape> {
        self.shapes().find(|shape| shape.name == name).with_context(|| {
            let names = self.shapes().map(|shape| shape.name).join(", ");
            format!("{} has no shape {name:?}; it has {names}", self.name)
        })
    }

    /// Every allowed board of n vertices under shuffled labels, with its answer by game search.
    pub fn small_boards(&self, n: usize, rng: &mut Rng) -> Vec<(Board, Answer)> {
        let boards = trees::all(n).into_iter().flat_map(|tree| (self.search)(&tree));
        boards.map(|(board, answer)| (board.shuffled(rng), answer)).collect()
    }
}

/// A named family of inputs.
pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    pub smallest: usize,
    build: Build,
}

type Build = fn(usize, &mut Rng) -> Vec<Board>;

impl Shape {
    const fn new(name: &'static str, smallest: usize, build: Build, about: &'static str) -> Self {
        Self { name, about, smallest, build }
    }

    /// An input of n vertices in all, with shuffled labels and edges.
    pub fn generate(&self, n: usize, seed: u64) -> Vec<Board> {
        let rng = &mut Rng::with_seed(seed);
        (self.build)(n, rng).iter().map(|board| board.shuffled(rng)).collect()
    }
}

pub struct Benchmark {
    pub shapes: &'static [&'static str],
    /// For an input that is the given number of times as long as the problem's longest.
    pub vertices: fn(usize) -> usize,
}

/// What an interactive game has besides.
pub struct Interaction {
    /// One referee for each opponent that a program must beat on a board, given a seed.
    pub referees: fn(&Board, u64) -> Vec<Box<dyn Referee>>,
    /// The two sides of a well-played game, as a sample's `.in` and `.out`.
    pub sample: fn(&Board) -> [String; 2],
}

pub trait Referee {
    fn opponent(&self) -> &'static str;
    /// Judges one line of the program's.
    fn hear(&mut self, line: &str) -> Result<Reply, Foul>;
    /// The line that tells a program to exit.
    fn farewell(&self) -> &'static str;
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Wait,
    Say(String),
    Resign,
}

#[derive(Debug, PartialEq)]
pub enum Foul {
    Wrong(String),
    Malformed(String),
}
