//! The judge's side of a game: it checks each line, and plays the opponent.

use super::sides::{legal_moves, odd_cycle, winner};
use crate::game::referee::{Foul, Opponent, Referee, Reply, Sample};
use crate::show::escape::quoted;
use crate::tree::board::{Board, Edge, ascending};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashMap;

/// The problem gives each edge with its smaller end first.
pub fn opening(board: &Board) -> String {
    Board::new(board.edges.iter().copied().map(ascending).collect()).tree_text()
}

pub fn referee(board: &Board, opponent: Opponent, seed: u64) -> Box<dyn Referee> {
    let legal = legal_moves(board);
    let mut order = legal.clone();
    match opponent {
        Opponent::Lowest => {}
        Opponent::Highest => order.reverse(),
        Opponent::Random => Rng::with_seed(seed).shuffle(&mut order),
    }
    let taken = board.edges.iter().map(|&edge| (ascending(edge), "is in the tree")).collect();
    Box::new(Match { board: board.clone(), taken, order: order.into_iter(), legal, started: false })
}

/// Both players take the lowest move that is left, as our solution does.
pub fn sample(board: &Board) -> Sample {
    let moves = legal_moves(board);
    let mut input = opening(board);
    let mut output = format!("{}\n", winner(board));
    for (played, [i, j]) in moves.iter().enumerate() {
        let is_programs_turn = (moves.len() - played) % 2 == 1;
        let text = if is_programs_turn { &mut output } else { &mut input };
        *text += &format!("{i} {j}\n");
    }
    input += "-1 -1\n";
    Sample { input, output }
}

struct Match {
    board: Board,
    /// The edges so far, and how each came about.
    taken: HashMap<Edge, &'static str>,
    /// The judge's moves by preference.
    order: std::vec::IntoIter<Edge>,
    /// In ascending order.
    legal: Vec<Edge>,
    started: bool,
}

impl Match {
    fn check_choice(&self, line: &str) -> Result<(), Foul> {
        if !["First", "Second"].contains(&line) {
            return Err(Foul::Malformed(format!(
                "expected First or Second, found {}",
                quoted(line)
            )));
        }
        if line != winner(&self.board) {
            let moves = self.legal.len();
            return Err(Foul::Wrong(format!(
                "{line} is the losing side, as the number of moves is {moves}"
            )));
        }
        Ok(())
    }

    fn check_move(&self, line: &str) -> Result<Edge, Foul> {
        let numbers = line.split_whitespace().map(|token| token.parse().ok());
        let vertices = numbers.map(|number| number.filter(|v| self.board.vertices().contains(v)));
        let Some([Some(i), Some(j)]) = vertices.collect_array() else {
            let n = self.board.size();
            let found = quoted(line);
            return Err(Foul::Malformed(format!(
                "expected two vertices from 1 to {n}, found {found}"
            )));
        };
        let fault = if i >= j {
            "does not have i < j".into()
        } else if let Some(&origin) = self.taken.get(&[i, j]) {
            format!("is a repeated edge: it {origin}")
        } else if self.legal.binary_search(&[i, j]).is_err() {
            format!("closes the odd cycle {}", odd_cycle(&self.board, [i, j]))
        } else {
            return Ok([i, j]);
        };
        Err(Foul::Wrong(format!("the move {i} {j} {fault}")))
    }
}

impl Referee for Match {
    fn hear(&mut self, line: &str) -> Result<Reply, Foul> {
        if std::mem::replace(&mut self.started, true) {
            self.taken.insert(self.check_move(line)?, "was played by the program");
        } else {
            self.check_choice(line)?;
            if line == "First" {
                return Ok(Reply::Wait);
            }
        }
        let Some([i, j]) = self.order.find(|edge| !self.taken.contains_key(edge)) else {
            return Ok(Reply::Resign);
        };
        self.taken.insert([i, j], "was played by the judge");
        Ok(Reply::Say(format!("{i} {j}")))
    }

    fn farewell(&self) -> &'static str {
        "-1 -1"
    }
}
