//! `play`: a person against a perfect opponent, in plain lines.

use super::arguments::{any_seed, problem};
use crate::definition::game::Game;
use crate::definition::reading::{from_file, next_board};
use crate::playing::console::ask;
use crate::playing::duel::{self, Duel};
use crate::playing::explanation::Explanation;
use crate::playing::playable::{Answer, Side, Value, choices};
use crate::project::checkout::judge_command;
use crate::show::escape::quoted;
use crate::show::shell;
use crate::show::terminal::print;
use crate::tree::board::Board;
use crate::tree::drawing::draw;
use crate::tree::shapes::random;
use anyhow::{Result, ensure};
use fastrand::Rng;
use std::path::{Path, PathBuf};

/// The opponent searches all 3^n ways to paint the board, which must not keep a person waiting.
const LARGEST_BOARD: usize = 12;
const OTHER_COMMANDS: &str = "Type why for the explanation, or help for all commands.";

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = problem(), ignore_case = true)]
    problem: &'static Game,
    /// An input, whose first case is the board [default: a small random board]
    file: Option<PathBuf>,
    /// Your side; in cf1110g, first is White [default: the side that can win, or White]
    #[arg(long = "as", value_name = "SIDE", value_enum, ignore_case = true)]
    side: Option<Side>,
    /// Guess the result first, and then play the side that has to prove it
    #[arg(long, conflicts_with = "side")]
    quiz: bool,
    /// Decides the board and the choice among equal moves [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.problem;
    let seed = options.seed.unwrap_or_else(any_seed);
    let rng = &mut Rng::with_seed(seed);
    let board = match &options.file {
        Some(file) => board_from(file, game)?,
        None if options.quiz => game.quiz_board(rng)?,
        None => instructive_board(game, rng),
    };
    let truth = (game.explain)(&board);
    print(&format!("{}\n", game.play.rules.join("\n")))?;
    if options.quiz {
        return hold_quiz(game, &board, &truth, seed);
    }
    let mut duel = Duel::start(&game.play, board.clone(), options.side, seed);
    let name = (game.play.side_name)(duel.person);
    print(&format!("You are {name} (seed {seed}). {}.\n{OTHER_COMMANDS}\n", duel.outlook()))?;
    play_out(&mut duel, &truth.text(&board, ""))
}

fn play_out(duel: &mut Duel, why: &str) -> Result<()> {
    print(&duel.take_output())?;
    while !duel.is_over
        && let Some(line) = ask(&duel.prompt(), why, duel::HELP)?
    {
        duel.hear(&line);
        print(&duel.take_output())?;
    }
    Ok(())
}

/// Nothing gives the result away before the person has named one.
fn hold_quiz(game: &'static Game, board: &Board, truth: &Explanation, seed: u64) -> Result<()> {
    let why = &truth.text(board, "");
    let start = (game.play.on)(board);
    print(&format!("{OTHER_COMMANDS}\n\n{}\n", draw(board, |v| start.notes(&[], v))))?;
    let Some(side) = ask_for_a_guess(game.answers, why, seed)? else { return Ok(()) };
    let name = (game.play.side_name)(side);
    print(&format!("Prove it: you are {name}.\n"))?;
    let mut duel = Duel::start(&game.play, board.clone(), Some(side), seed);
    let within_reach = duel.value();
    play_out(&mut duel, why)?;

    let is_right = game.answers[side as usize] == truth.answer;
    if !is_right || duel.value() < within_reach {
        let page = format!("docs/{}.md of the tree-games repository", game.name);
        print(&format!("\n{why}\nThe proof is in {page}.\n"))?;
    }
    let verdict = if is_right { "right" } else { "wrong" };
    print(&format!("Your answer was {verdict}. {}\n", truth.headline("")))
}

/// The side that has to prove the guess, or `None` if the person quits.
fn ask_for_a_guess(answers: [Answer; 2], why: &str, seed: u64) -> Result<Option<Side>> {
    let [first, second] = answers.map(str::to_lowercase);
    let prompt =
        format!("What is the result with best play (seed {seed})? Type {first} or {second}:");
    while let Some(line) = ask(&prompt, why, "")? {
        match line.to_lowercase() {
            guess if guess == first => return Ok(Some(Side::First)),
            guess if guess == second => return Ok(Some(Side::Second)),
            _ => print(&format!("Expected {first} or {second}, found {}.\n", quoted(&line)))?,
        }
    }
    Ok(None)
}

fn board_from(file: &Path, game: &Game) -> Result<Board> {
    let board = from_file(game, file, next_board)?;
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

/// Draws boards until one lasts a few rounds and, where moves matter, punishes most first moves.
fn instructive_board(game: &Game, rng: &mut Rng) -> Board {
    loop {
        let tree = random(rng.usize(6..=9), rng);
        let whites = (0..rng.usize(..3)).map(|_| rng.usize(tree.vertices())).collect::<Vec<_>>();
        let board = tree.with_marks(whites).shuffled(rng);
        if !game.allows(&board) {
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
