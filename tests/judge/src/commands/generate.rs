//! `gen`: prints one input. The file has a longer name because `gen` is a Rust keyword.

use super::arguments::{any_seed, problem};
use crate::definition::game::Game;
use crate::definition::recipe::Recipe;
use crate::definition::shape::{COMMON_SHAPES, Shape};
use crate::problems::GAMES;
use crate::show::terminal::print;
use crate::tree::order::Order;
use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use itertools::Itertools;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = shape_lists())]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// One of the shapes below
    shape: String,
    /// The number of vertices, over all cases of one copy
    n: usize,
    /// How the tree is written down; the examples show a path
    #[arg(long, value_enum, default_value_t = Order::Shuffled)]
    order: Order,
    /// Print the cases this many times over, as one input of cf1110g
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    copies: u32,
    /// [default: a random one, shown on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let &Options { problem: game, n, order, .. } = options;
    let shape = game.shape(&options.shape)?;
    let smallest = shape.smallest.max(*game.sizes.start());
    let largest = *game.sizes.end();
    let name = shape.name;
    ensure!((smallest..=largest).contains(&n), "{name} needs an N from {smallest} to {largest}");

    let seed = options.seed.unwrap_or_else(any_seed);
    let copies = options.copies as usize;
    ensure!(copies == 1 || game.most_cases > 1, "{} has only one case in an input", game.name);
    let cases = if copies > 1 { shape.built(n, &mut Rng::with_seed(seed)).len() } else { 1 };
    if let Some(excess) = game.exceeded_by(n * copies, cases * copies) {
        bail!("too many copies: {excess}");
    }
    let boards = Recipe { shape, n, order, copies, seed }.boards(|_| ());
    print(&(game.write)(&boards))?;
    if options.seed.is_none() {
        writeln!(io::stderr(), "seed {seed}")?;
    }
    Ok(())
}

fn shape_lists() -> String {
    let list = |problem, shapes: &[&[Shape]]| {
        let rows = shapes.iter().copied().flatten().map(|it| format!("{:18}{}", it.name, it.about));
        format!("Shapes for {problem}:\n  {}", rows.format("\n  "))
    };
    let own = GAMES
        .map(|game| list(game.name, &[game.added_general_shapes, game.special_shapes].concat()));
    format!("{}\n\n{}", list("every problem", &[COMMON_SHAPES]), own.join("\n\n"))
}
