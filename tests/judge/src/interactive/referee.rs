//! Checks each line of the program's, and plays its opponent.

use crate::problems::abc398e::sides::{legal_moves, odd_cycle, winner};
use crate::run::program::tokens;
use crate::show::escape::quoted;
use crate::tree::board::{Board, Edge, ascending};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashMap;

/// Which of the moves that are left the judge plays.
#[derive(Clone, Copy)]
pub enum Opponent {
    Lowest,
    Highest,
    Random,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Lowest, Self::Highest, Self::Random];

    pub fn habit(self) -> &'static str {
        match self {
            Self::Lowest => "plays the lowest move",
            Self::Highest => "plays the highest move",
            Self::Random => "plays at random",
        }
    }
}

/// Why a game ended before the program had won it.
pub enum ProtocolError {
    /// An illegal move, or the losing side.
    Wrong(String),
    Malformed(String),
    /// The program's output ended, perhaps after this part of a line.
    Closed(String),
    Timeout,
}

pub struct Referee<'a> {
    pub board: &'a Board,
    pub opponent: Opponent,
    /// The edges so far, and how each came about.
    taken: HashMap<Edge, &'static str>,
    /// Every move that is legal at the start, in ascending order.
    legal: Vec<Edge>,
    /// The same moves, as the opponent prefers them.
    preferred: std::vec::IntoIter<Edge>,
}

impl<'a> Referee<'a> {
    pub fn new(board: &'a Board, opponent: Opponent, seed: u64) -> Self {
        let legal = legal_moves(board);
        let mut preferred = legal.clone();
        match opponent {
            Opponent::Lowest => {}
            Opponent::Highest => preferred.reverse(),
            Opponent::Random => Rng::with_seed(seed).shuffle(&mut preferred),
        }
        let taken = board.edges.iter().map(|&edge| (ascending(edge), "is in the tree")).collect();
        Self { board, opponent, taken, legal, preferred: preferred.into_iter() }
    }

    /// Without a choice of moves, all opponents play the same game.
    pub fn has_a_choice(&self) -> bool {
        self.legal.len() > 1
    }

    pub fn check_side(&self, line: &str) -> Result<(), ProtocolError> {
        if !["First", "Second"].contains(&line) {
            let reason = format!("expected First or Second, found {}", quoted(line));
            return Err(ProtocolError::Malformed(reason));
        }
        if line != winner(self.board) {
            let moves = self.legal.len();
            let reason = format!("{line} is the losing side, as the number of moves is {moves}");
            return Err(ProtocolError::Wrong(reason));
        }
        Ok(())
    }

    pub fn play_programs_move(&mut self, line: &str) -> Result<(), ProtocolError> {
        let numbers = tokens(line).map(|token| token.parse().ok());
        let vertices = numbers.map(|number| number.filter(|v| self.board.vertices().contains(v)));
        let Some([Some(i), Some(j)]) = vertices.collect_array() else {
            let n = self.board.size();
            let reason = format!("expected two vertices from 1 to {n}, found {}", quoted(line));
            return Err(ProtocolError::Malformed(reason));
        };
        let reason = if i >= j {
            "does not have i < j".into()
        } else if let Some(&origin) = self.taken.get(&[i, j]) {
            format!("is a repeated edge: it {origin}")
        } else if self.legal.binary_search(&[i, j]).is_err() {
            format!("closes the odd cycle {}", odd_cycle(self.board, [i, j]))
        } else {
            self.taken.insert([i, j], "was played by the program");
            return Ok(());
        };
        Err(ProtocolError::Wrong(format!("the move {i} {j} {reason}")))
    }

    /// `None` if the judge has no move left, and so has lost.
    pub fn play_own_move(&mut self) -> Option<Edge> {
        let edge = self.preferred.find(|edge| !self.taken.contains_key(edge))?;
        self.taken.insert(edge, "was played by the judge");
        Some(edge)
    }
}
