//! ABC398E over pipes that stay open: a program must flush, play legal moves, and exit.

use super::run::{Fault, Run, TOKENS_SHOWN, excerpt};
use super::samples::Sample;
use super::solution::Solution;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::io::Cursor;
use std::process::Stdio;
use tree_games::{Problem, Validator};

type Edge = [u32; 2];

const LINES_SHOWN: usize = 12;
const NO_FLUSH: &str = "the usual cause is output that was not flushed, as under #[fastout]";
const NO_MOVE: &str = "it was the program's move: it was not printed, or not flushed";
const NO_EXIT: &str = "the program must exit when it reads -1 -1";

/// Plays twice on the sample's tree. The judge first prefers the moves that follow the tree in the
/// sample, and then the lowest. In the second game it plays the highest.
pub fn check_live(solution: &Solution, Sample { input, output, .. }: &Sample) -> Result<(), Fault> {
    let winning_side = output.split_whitespace().next().unwrap_or_default();
    let tree = read_tree(input).map_err(|error| error.to_string())?;
    let legal = legal_moves(&tree);
    let numbers = input.split_whitespace().skip(1 + 2 * tree.len()).flat_map(str::parse);
    let recorded = numbers.tuples().map(|(i, j)| ascending([i, j]));
    let lowest_first = recorded.chain(legal.iter().copied()).collect_vec();
    let highest_first = legal.iter().copied().rev().collect_vec();
    for preferred in [lowest_first, highest_first] {
        let run = solution.start(Stdio::piped());
        let mut game =
            Game { run, left: legal.clone(), transcript: Vec::new(), cause_of_a_hang: NO_FLUSH };
        let mistake = game.play(&tree, winning_side, &preferred).err();
        let last_lines = &game.transcript[game.transcript.len().saturating_sub(LINES_SHOWN)..];
        if let Err(mut fault) = game.run.verdict(mistake, &last_lines.join("\n")) {
            fault.text = format!("in a live game, {}", fault.text);
            if fault.is_hang {
                fault.text += &format!("\n  hint:     {}", game.cause_of_a_hang);
            }
            return Err(fault);
        }
    }
    Ok(())
}

fn read_tree(input: &str) -> Result<Vec<Edge>, tree_games::Error> {
    let mut validator = Validator::new(Problem::Abc398e, Cursor::new(input.to_owned()))?;
    let tree = validator.next_case()?.expect("an input has a case");
    Ok(tree.edges.iter().copied().map(ascending).collect())
}

/// The missing edges between the two sides of the tree's 2-colouring.
fn legal_moves(tree: &[Edge]) -> BTreeSet<Edge> {
    let n = tree.len() as u32 + 1;
    let neighbours = tree.iter().flat_map(|&[u, v]| [(u, v), (v, u)]).into_group_map();
    let mut side = vec![None; n as usize + 1];
    let mut stack = vec![(1, true)];
    while let Some((vertex, colour)) = stack.pop() {
        if side[vertex as usize].is_none() {
            side[vertex as usize] = Some(colour);
            stack.extend(neighbours[&vertex].iter().map(|&next| (next, !colour)));
        }
    }
    let pairs = (1..=n).array_combinations();
    let across = pairs.filter(|&[i, j]| side[i as usize] != side[j as usize]);
    across.filter(|edge| !tree.contains(edge)).collect()
}

fn ascending([u, v]: Edge) -> Edge {
    [u.min(v), u.max(v)]
}

struct Game {
    run: Run,
    left: BTreeSet<Edge>,
    transcript: Vec<String>,
    /// If it came at this stage of the game.
    cause_of_a_hang: &'static str,
}

impl Game {
    /// The error is the program's mistake.
    fn play(&mut self, tree: &[Edge], side: &str, preferred: &[Edge]) -> Result<(), String> {
        self.say(&format!("{}", tree.len() + 1));
        for [u, v] in tree {
            self.say(&format!("{u} {v}"));
        }
        let chosen = self.hear(1);
        if chosen != [side] {
            return self.reject(side, "the side is wrong");
        }
        self.cause_of_a_hang = NO_MOVE;
        if side == "First" {
            self.hear_a_move()?;
        }
        for &[i, j] in preferred {
            if self.left.remove(&[i, j]) {
                self.say(&format!("{i} {j}"));
                self.hear_a_move()?;
            }
        }
        self.cause_of_a_hang = NO_EXIT;
        self.say("-1 -1");
        if !self.hear(TOKENS_SHOWN).is_empty() {
            return self.reject("an exit", "the program prints after the end");
        }
        Ok(())
    }

    fn hear_a_move(&mut self) -> Result<(), String> {
        let Some(&[i, j]) = self.left.first() else { return Err("the program has lost".into()) };
        let played = self.hear(2).iter().flat_map(|token| token.parse()).collect_array();
        if !played.is_some_and(|edge| self.left.remove(&edge)) {
            return self.reject(&format!("a legal move, such as {i} {j}"), "a move is wrong");
        }
        Ok(())
    }

    fn say(&mut self, line: &str) {
        self.transcript.push(format!("  judge:    {line}"));
        self.run.send(&format!("{line}\n"));
    }

    fn hear(&mut self, count: usize) -> Vec<String> {
        let tokens = self.run.next_tokens(count);
        self.transcript.push(format!("  program:  {}", excerpt(&tokens, 0)));
        tokens
    }

    fn reject(&mut self, expected: &str, mistake: &str) -> Result<(), String> {
        self.transcript.push(format!("  expected: {expected}"));
        Err(mistake.into())
    }
}
