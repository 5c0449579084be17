//! A game on a small board, move by move. A position is the list of the moves so far.

use crate::tree::board::{Board, Vertex};
use clap::ValueEnum;
use itertools::Itertools;

/// The word that a right program prints for a board.
pub type Answer = &'static str;

/// How a person plays a game.
pub struct Play {
    pub rules: [&'static str; 2],
    pub side_name: fn(Side) -> &'static str,
    pub vertices_in_a_move: usize,
    /// False if only the choice of side can change the result.
    pub moves_matter: bool,
    pub on: fn(&Board) -> Box<dyn Playable>,
}

/// The vertex that is painted, or the two that are joined, in ascending order.
pub type Move = Vec<Vertex>;

pub trait Playable {
    fn legal_moves(&self, played: &[Move]) -> Vec<Move>;
    /// The reason why a move is not legal, though its vertices exist.
    fn why_illegal(&self, played: &[Move], wanted: &Move) -> String;
    fn prospect(&mut self, played: &[Move]) -> Prospect;
    /// The reason for the result, once the game is over.
    fn why_over(&self, played: &[Move]) -> String;
    /// What a drawing says beside a vertex.
    fn notes(&self, played: &[Move], v: Vertex) -> Vec<String>;
}

/// A player. Wherever there are colours, First has white and Second has black.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn to_move(moves_played: usize) -> Self {
        if moves_played.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "First",
            Self::Second => "Second",
        }
    }

    pub fn colour(self) -> &'static str {
        if self == Self::First { "white" } else { "black" }
    }
}

/// A result as one side sees it, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Draw,
    Win,
}

/// How a game ends if both sides play perfectly.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub for_first: Value,
    /// Counts both sides' moves.
    pub moves_left: u8,
}

impl Prospect {
    pub fn value(self, side: Side) -> Value {
        match (side, self.for_first) {
            (Side::Second, Value::Win) => Value::Loss,
            (Side::Second, Value::Loss) => Value::Win,
            (_, same) => same,
        }
    }

    /// A side prefers a higher rank: it wins as fast as it can, and resists as long as it can.
    pub fn rank(self, side: Side) -> (Value, i32) {
        let moves_left = i32::from(self.moves_left);
        match self.value(side) {
            Value::Win => (Value::Win, -moves_left),
            other => (other, moves_left),
        }
    }
}

/// Each legal move, with the prospect after it.
pub fn choices(game: &mut dyn Playable, played: &[Move]) -> Vec<(Move, Prospect)> {
    let mut choices = Vec::new();
    for legal in game.legal_moves(played) {
        let prospect = game.prospect(&[played, std::slice::from_ref(&legal)].concat());
        choices.push((legal, prospect));
    }
    choices
}

pub fn best_moves(game: &mut dyn Playable, played: &[Move]) -> Vec<Move> {
    let side = Side::to_move(played.len());
    let best = choices(game, played).into_iter().max_set_by_key(|(_, after)| after.rank(side));
    best.into_iter().map(|(best, _)| best).collect()
}
