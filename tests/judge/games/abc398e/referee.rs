//! The judge's side of a game: it checks each line, and plays the opponent.

use super::{answer, sides, write};
use crate::games::board::{Board, Edge, NOBODY, ascending};
use crate::games::scanner::quoted;
use crate::games::{Foul, Referee, Reply};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashMap;
use std::iter::successors;

pub fn all(board: &Board, seed: u64) -> Vec<Box<dyn Referee>> {
    let legal = legal_moves(board);
    let mut at_random = legal.clone();
    Rng::with_seed(seed).shuffle(&mut at_random);
    let referee = |opponent, order: Vec<Edge>| -> Box<dyn Referee> {
        let tree_edges = board.edges.iter().map(|&edge| (ascending(edge), "is in the tree"));
        let (board, legal, taken) = (board.clone(), legal.clone(), tree_edges.collect());
        Box::new(Match { opponent, board, legal, taken, order: order.into_iter(), started: false })
    };
    vec![
        referee("plays the lowest move", legal.clone()),
        referee("plays the highest move", legal.iter().rev().copied().collect()),
        referee("plays at random", at_random),
    ]
}

/// Both players take the lowest move that is left, as our solution does.
pub fn sample(board: &Board) -> [String; 2] {
    let moves = legal_moves(board);
    let mut texts = [write(board), format!("{}\n", answer(board))];
    for (played, [i, j]) in moves.iter().enumerate() {
        texts[(moves.len() - played) % 2] += &format!("{i} {j}\n");
    }
    texts[0] += "-1 -1\n";
    texts
}

/// In ascending order, each with i < j.
pub fn legal_moves(board: &Board) -> Vec<Edge> {
    let ([even, odd], parent) = (sides(board), board.rooted(1).parent);
    let across = even.into_iter().cartesian_product(odd);
    let missing = across.filter(|&(u, v)| parent[u] != v && parent[v] != u);
    missing.map(|(u, v)| ascending([u, v])).sorted().collect()
}

struct Match {
    opponent: &'static str,
    board: Board,
    /// The edges so far, and how each came about.
    taken: HashMap<Edge, &'static str>,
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
        if line != answer(&self.board) {
            let moves = self.legal.len();
            return Err(Foul::Wrong(format!(
                "{line} is the losing side, as the number of moves is {moves}"
            )));
        }
        Ok(())
    }

    fn check_move(&self, line: &str) -> Result<Edge, Foul> {
        let vertex = |token: &str| token.parse().ok().filter(|v| self.board.vertices().contains(v));
        let Some([Some(i), Some(j)]) = line.split_whitespace().map(vertex).collect_array() else {
            let (n, found) = (self.board.size(), quoted(line));
            return Err(Foul::Malformed(format!(
                "expected two vertices from 1 to {n}, found {found}"
            )));
        };
        let fault = if i >= j {
            "does not have i < j".into()
        } else if let Some(&origin) = self.taken.get(&[i, j]) {
            format!("is a repeated edge: it {origin}")
        } else if self.legal.binary_search(&[i, j]).is_err() {
            let parent = self.board.rooted(j).parent;
            let mut cycle = successors(Some(i), |&v| Some(parent[v]).filter(|&up| up != NOBODY));
            format!("closes the odd cycle {}-{i}", cycle.join("-"))
        } else {
            return Ok([i, j]);
        };
        Err(Foul::Wrong(format!("the move {i} {j} {fault}")))
    }
}

impl Referee for Match {
    fn opponent(&self) -> &'static str {
        self.opponent
    }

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
