//! `play`: a person against a perfect opponent, in plain lines.

use super::SUCCESS;
use super::arguments::{any_seed, problem};
use crate::definition::game::Game;
use crate::definition::reading::Reader;
use crate::playing::duel::Duel;
use crate::playing::playable::{Side, Value, choices};
use crate::project::checkout::judge_command;
use crate::show::shell;
use crate::show::terminal::print_while_wanted;
use crate::tree::board::Board;
use crate::tree::shapes::random;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

/// The search has 3^n positions.
const LARGEST_BOARD: usize = 12;
const LONGEST_LINE: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// An input, whose first case is the board [default: a small random board]
    file: Option<PathBuf>,
    /// Your side; in cf1110g, first is White [default: the side that can win, or White]
    #[arg(long = "as", value_name = "SIDE", value_enum, ignore_case = true)]
    side: Option<Side>,
    /// Decides the board and the choice among equal moves [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<u8> {
    let game = options.problem;
    let seed = options.seed.unwrap_or_else(any_seed);
    let board = match &options.file {
        Some(file) => board_from(file, game)?,
        None => instructive_board(game, &mut Rng::with_seed(seed)),
    };
    let mut duel = Duel::start(&game.play, board, options.side, seed);
    while print_while_wanted(&duel.take_output())? && !duel.is_over {
        duel.hear(read_line()?.as_deref().unwrap_or("quit"));
    }
    Ok(SUCCESS)
}

fn board_from(file: &Path, game: &Game) -> Result<Board> {
    let board = Reader::file(game, file)?.first_board()?;
    ensure!(
        board.size() <= LARGEST_BOARD,
        "play takes at most {LARGEST_BOARD} vertices, and this board has {}; for its strategy, run \
         {} explain {} {}",
        board.size(),
        judge_command(),
        game.name,
        shell::path(file)
    );
    Ok(board)
}

/// The game lasts a few rounds, and where moves matter, most first moves give a win away.
fn instructive_board(game: &Game, rng: &mut Rng) -> Board {
    loop {
        let tree = random(rng.usize(6..=9), rng);
        let whites = (0..rng.usize(..3)).map(|_| rng.usize(tree.vertices())).collect::<Vec<_>>();
        let board = tree.with_marks(whites).shuffled(rng);
        if !(game.allows)(&board) {
            continue;
        }
        let mut playable = (game.play.on)(&board);
        let lasts_a_while = (5..=9).contains(&playable.prospect(&[]).moves_left);
        let openings = choices(&mut *playable, &[]);
        let wins = openings.iter().filter(|(_, after)| after.for_first == Value::Win);
        let needs_care = (1..openings.len().div_ceil(2)).contains(&wins.count());
        if lasts_a_while && (needs_care || !game.play.moves_matter) {
            return board;
        }
    }
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let size = io::stdin().lock().take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
    let size = size.context("cannot read stdin")?;
    ensure!(size < LONGEST_LINE, "expected a move, found a line of over 1 MB");
    Ok((size > 0).then(|| String::from_utf8_lossy(&line).into()))
}
