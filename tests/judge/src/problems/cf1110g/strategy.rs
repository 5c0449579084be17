//! Which part of the proof in docs/cf1110g.md applies to a board, and its strategy in words.

use super::attack::Attack;
use super::spine::{End, Spine};
use crate::playing::explanation::{Explanation, pair_list, parity, rounds};
use crate::playing::playable::Side;
use crate::tree::board::{Board, Edge, Vertex};
use itertools::Itertools;

pub enum Strategy {
    /// White's plan for an `Attack`.
    Win(Vec<Vertex>),
    /// The pairs in which Black answers.
    Hold(Vec<Edge>),
}

/// The reason for the answer, and the strategy behind it.
pub fn strategy(board: &Board) -> (String, Strategy) {
    let Some(spine) = Spine::of(board) else { return around_one_vertex(board) };
    let shape = match spine.ends {
        [End::Plain, _] => "a path with no white vertex",
        [End::White, End::Plain] => "a path with one white end",
        [End::White, End::White] => "a path with both ends white",
        [End::White, End::Fork(_)] => "a path with a fork and a white end",
        [End::Fork(_), End::Fork(_)] => "a path with both ends forked",
        [End::Fork(_), _] => "a path with one end forked",
    };
    if !spine.is_drawn() {
        // She steps along the spine from a white end, or else from beside a fork.
        let first = usize::from(spine.ends[0] != End::White);
        let plan = spine.path[first..].iter().copied().step_by(2).collect();
        return (format!("rule 3, {shape}; {}", size_with_gadgets(board)), Strategy::Win(plan));
    }
    let reason = match spine.ends {
        [_, End::Plain] => shape.into(),
        _ => format!("{shape}; {}", size_with_gadgets(board)),
    };
    (reason, Strategy::Hold(blacks_pairs(board, &spine)))
}

/// Rule 3 is always read on the gadget tree, whether it holds or not.
fn size_with_gadgets(board: &Board) -> String {
    let n = board.size();
    let gadgets = board.marks().count();
    let total = n + 3 * gadgets;
    match gadgets {
        0 => format!("n = {n} is {}", parity(n)),
        _ => format!("with gadgets, {n} + 3 * {gadgets} = {total} is {}", parity(total)),
    }
}

fn blacks_pairs(board: &Board, spine: &Spine) -> Vec<Edge> {
    let mut pairs = Vec::new();
    for end in spine.ends {
        if let End::Fork(leaves) = end {
            pairs.push(leaves);
        }
    }
    let free = spine.path.iter().filter(|&&v| !board.marked[v]);
    pairs.extend(free.tuples().map(|(&u, &v)| [u, v]));
    pairs
}

/// Rules 1 and 2, with the degrees that the gadgets would give.
fn around_one_vertex(board: &Board) -> (String, Strategy) {
    let neighbours = board.neighbours();
    let degree = |v: Vertex| neighbours[v].len() + usize::from(board.marked[v]);
    let leaves_beside = |v: Vertex| neighbours[v].iter().filter(|&&u| degree(u) == 1).count();
    let crowded = board.vertices().find(|&v| degree(v) >= 4);
    let v = crowded
        .or_else(|| board.vertices().find(|&v| degree(v) == 3 && leaves_beside(v) <= 1))
        .expect("a board that meets neither rule has a spine");
    let reason = match crowded {
        Some(_) => format!("rule 1, vertex {v} has degree {}", degree(v)),
        None => format!("rule 2, vertex {v} is a fork with two neighbours that are not leaves"),
    };
    let gadgets_matter =
        board.marked[v] || crowded.is_none() && neighbours[v].iter().any(|&u| board.marked[u]);
    (reason + if gadgets_matter { ", counting gadgets" } else { "" }, Strategy::Win(vec![v]))
}

pub fn explain(board: &Board) -> Explanation {
    let (reason, strategy) = strategy(board);
    let painted = board.marks().map(|v| (v, Side::First)).collect();
    let common = Explanation { reason, painted, pairing: "paired with", ..Explanation::default() };
    match strategy {
        Strategy::Win(plan) => {
            let (moves, details) = winning_line(board, &plan);
            Explanation { answer: "White", details, moves, ..common }
        }
        Strategy::Hold(_) if board.size() < 3 => {
            let details = vec!["The board has no path of three.".into()];
            Explanation { answer: "Draw", details, ..common }
        }
        Strategy::Hold(pairs) => {
            let details = vec![
                format!("Black answers each move with its partner: {}.", pair_list(&pairs)),
                "Every path of three holds a whole pair, so White gets none. Black never wins."
                    .into(),
            ];
            Explanation { answer: "Draw", details, pairs, ..common }
        }
    }
}

/// The attack against a Black who always takes the vertex that White wants next.
fn winning_line(board: &Board, plan: &[Vertex]) -> (Vec<Vertex>, Vec<String>) {
    let neighbours = board.neighbours();
    let mut attack = Attack::new(board, &neighbours, plan);
    let mut moves = Vec::new();
    let mut threats = Vec::new();
    let [a, b, c] = loop {
        let white = attack.choice().expect("the plan lasts until White has won");
        attack.take(white, Side::First);
        moves.push(white);
        if let Some(three) = attack.three(white) {
            break three;
        }
        threats.push(attack.threats(white));
        let black = attack.choice().expect("White has a next move");
        attack.take(black, Side::Second);
        moves.push(black);
    };
    let mut details = rounds(threats.len() + 1, |round| {
        let white = moves[2 * round];
        let Some(black) = moves.get(2 * round + 1) else {
            return format!("White takes {white} and owns {a}-{b}-{c}.");
        };
        match threats[round][..] {
            [] => format!("White takes {white}; say Black takes {black}."),
            [_] => format!("White takes {white} and threatens {black}; Black must take it."),
            [x, y, ..] => {
                format!("White takes {white} and threatens {x} and {y}; say Black takes {black}.")
            }
        }
    });
    if moves.len() > 1 {
        details.push("After any other reply, White completes a path or makes two threats.".into());
    }
    (moves, details)
}
