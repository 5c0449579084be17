//! `gen`: prints one input. The file has a longer name because `gen` is a Rust keyword.

use super::arguments::{any_seed, problem};
use super::status::SUCCESS;
use crate::game::definition::Game;
use crate::game::shape::{COMMON_SHAPES, Shape};
use crate::problems::GAMES;
use crate::show::stdout::print;
use anyhow::{Result, ensure};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = shape_lists())]
pub struct Options {
    #[arg(value_parser = problem())]
    problem: &'static Game,
    /// One of the shapes below
    shape: String,
    /// The number of vertices, over all cases
    n: usize,
    /// [default: a random one, shown on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<u8> {
    let &Options { problem: game, n, .. } = options;
    let shape = game.shape(&options.shape)?;
    let smallest = shape.smallest.max(*game.sizes.start());
    let largest = *game.sizes.end();
    let name = shape.name;
    ensure!((smallest..=largest).contains(&n), "{name} needs an N from {smallest} to {largest}");

    let seed = options.seed.unwrap_or_else(any_seed);
    print(&(game.write)(&shape.generate(n, seed)))?;
    if options.seed.is_none() {
        writeln!(io::stderr(), "seed {seed}")?;
    }
    Ok(SUCCESS)
}

fn shape_lists() -> String {
    let mut lists = vec![shape_list("every problem", &[COMMON_SHAPES])];
    lists.extend(GAMES.map(|game| shape_list(game.name, game.own_shapes)));
    lists.join("\n\n")
}

fn shape_list(problem: &str, groups: &[&[Shape]]) -> String {
    let mut list = format!("Shapes for {problem}:");
    for shape in groups.iter().copied().flatten() {
        list += &format!("\n  {:18}{}", shape.name, shape.about);
    }
    list
}
