//! Which part of the proof in docs/cf1110g.md applies to a board, and its strategy in words.

use super::attack::Attack;
use super::spine::{End, Spine};
use crate::playing::explanation::{Explanation, pair_list, parity, rounds};
use crate::playing::playable::Side;
use crate::tree::board::{Board, Edge, Vertex};
use itertools::Itertools;

/// The rules by which White wins, with their numbers in the proof.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    DegreeFour = 1,
    TwoLongArms = 2,
    TwoForks = 3,
}

pub enum Strategy {
    /// The first of the proof's rules that holds, and White's plan for an `Attack`.
    Win { rule: Rule, plan: Vec<Vertex> },
    /// The pairs in which Black answers.
    Hold(Vec<Edge>),
}

/// The reason for the answer, and the strategy behind it. A reason speaks only of what the board
/// shows, as its reader may not have met forks and gadgets.
pub fn strategy(board: &Board) -> (String, Strategy) {
    let Some(spine) = Spine::of(board) else { return around_one_vertex(board) };
    let n = board.size();
    let with_parity = |ends| format!("a path with {ends}; n = {n} is {}", parity(n));
    let reason = match spine.ends {
        [End::Plain, _] => "a path with no white vertex".into(),
        [End::White, End::Plain] => "a path with one white end".into(),
        [End::Fork(_), End::Plain] => "a path with two leaves on one end".into(),
        [End::White, End::White] => with_parity("both ends white"),
        [End::White, _] if n == 3 => "a path of three with only its middle white".into(),
        [End::White, _] => with_parity("one white end and two leaves on the other"),
        [End::Fork(_), _] => with_parity("two leaves on each end"),
    };
    if spine.is_drawn() {
        return (reason, Strategy::Hold(blacks_pairs(board, &spine)));
    }
    // She steps along the spine from a white end, or else from beside a fork.
    let first = usize::from(spine.ends[0] != End::White);
    let plan = spine.path[first..].iter().copied().step_by(2).collect();
    (reason, Strategy::Win { rule: Rule::TwoForks, plan })
}

/// `None` for a draw.
pub fn winning_rule(board: &Board) -> Option<Rule> {
    match strategy(board) {
        (_, Strategy::Win { rule, .. }) => Some(rule),
        (_, Strategy::Hold(_)) => None,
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
    let about = |v: Vertex| {
        let colour = if board.marked[v] { "white " } else { "" };
        format!("{colour}vertex {v} has {} neighbours", neighbours[v].len())
    };
    if let Some(v) = board.vertices().find(|&v| degree(v) >= 4) {
        return (about(v), Strategy::Win { rule: Rule::DegreeFour, plan: vec![v] });
    }
    let fork = board.vertices().find(|&v| degree(v) == 3 && leaves_beside(v) <= 1);
    let v = fork.expect("a board that meets neither rule has a spine");
    let reason = about(v) + ", and at most one is a free leaf";
    (reason, Strategy::Win { rule: Rule::TwoLongArms, plan: vec![v] })
}

pub fn explain(board: &Board) -> Explanation {
    let (reason, strategy) = strategy(board);
    let painted = board.marks().map(|v| (v, Side::First)).collect();
    let common = Explanation { reason, painted, pairing: "paired with", ..Explanation::default() };
    match strategy {
        Strategy::Win { rule, plan } => {
            let (moves, details) = winning_line(board, &plan);
            let reason = format!("rule {} of the proof, {}", rule as u8, common.reason);
            Explanation { answer: "White", reason, details, moves, ..common }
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
