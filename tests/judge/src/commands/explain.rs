//! `explain`: why each case has its answer, as text or as a picture.

use super::SUCCESS;
use super::arguments::problem;
use crate::definition::game::Game;
use crate::definition::reading::Reader;
use crate::playing::picture;
use crate::show::terminal::{print, print_while_wanted};
use anyhow::{Result, ensure};
use std::mem::take;
use std::path::PathBuf;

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

pub fn run(options: &Options) -> Result<u8> {
    let game = options.problem;
    let reader = match &options.file {
        Some(file) => Reader::file(game, file)?,
        None => Reader::stdin(game)?,
    };
    if options.dot {
        print_picture(game, reader)?;
    } else {
        print_text(game, reader)?;
    }
    Ok(SUCCESS)
}

/// The cases before a bad one are still printed.
fn print_text(game: &Game, mut reader: Reader) -> Result<()> {
    let mut unprinted = String::new();
    for case in 1.. {
        let board = match reader.next_board() {
            Ok(Some(board)) => board,
            Ok(None) => break,
            Err(error) => return print(&unprinted).and(Err(error)),
        };
        if case > 1 {
            unprinted.push('\n');
        }
        unprinted += &(game.explain)(&board).text(&board, &place(case, &reader));
        if unprinted.len() >= BLOCK_SIZE && !print_while_wanted(&take(&mut unprinted))? {
            break;
        }
    }
    print(&unprinted)
}

fn print_picture(game: &Game, mut reader: Reader) -> Result<()> {
    let mut clusters = Vec::new();
    let mut length = 0;
    for case in 1.. {
        let Some(board) = reader.next_board()? else { break };
        let why = (game.explain)(&board);
        let cluster = picture::cluster(case, &why.headline(&place(case, &reader)), &board, &why);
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

fn place(case: u32, reader: &Reader) -> String {
    if reader.cases() > 1 { format!(" in case {case}") } else { String::new() }
}
