//! `explain`: why each case has its answer, as text or as a picture.

use super::arguments::problem;
use crate::definition::game::Game;
use crate::definition::reading::{from_file, next_board};
use crate::playing::picture;
use crate::show::terminal::{print, print_while_wanted};
use anyhow::{Result, ensure};
use std::mem::take;
use std::path::PathBuf;
use tree_games::Validator;

/// Text is printed in blocks as it is made, but a picture is held until its last case.
const BLOCK_SIZE: usize = 1 << 16;
const LONGEST_PICTURE: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// An input in the problem's format [default: stdin]
    file: Option<PathBuf>,
    /// Print a Graphviz picture instead
    #[arg(long)]
    dot: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.problem;
    let explain = if options.dot { print_picture } else { print_text };
    match &options.file {
        Some(file) => from_file(game, file, |input| explain(game, input)),
        None => explain(game, &mut Validator::stdin(game.format)?),
    }
}

/// The cases before a bad one are still printed.
fn print_text(game: &Game, input: &mut Validator) -> Result<()> {
    let mut unprinted = String::new();
    for case in 1..=input.cases() {
        let board = match next_board(input) {
            Ok(board) => board,
            Err(error) => return print(&unprinted).and(Err(error)),
        };
        if case > 1 {
            unprinted.push('\n');
        }
        unprinted += &(game.explain)(&board).text(&board, &place(case, input));
        if unprinted.len() >= BLOCK_SIZE && !print_while_wanted(&take(&mut unprinted))? {
            break;
        }
    }
    print(&unprinted)
}

fn print_picture(game: &Game, input: &mut Validator) -> Result<()> {
    let mut clusters = Vec::new();
    let mut length = 0;
    for case in 1..=input.cases() {
        let board = next_board(input)?;
        let why = (game.explain)(&board);
        let cluster = picture::cluster(case, &why.headline(&place(case, input)), &board, &why);
        length += cluster.len();
        ensure!(
            length <= LONGEST_PICTURE,
            "the picture passes {} MB in case {case}; without --dot, any number of cases will do",
            LONGEST_PICTURE >> 20
        );
        clusters.push(cluster);
    }
    print(&picture::graph(&clusters))
}

fn place(case: u32, input: &Validator) -> String {
    if input.cases() > 1 { format!(" in case {case}") } else { String::new() }
}
