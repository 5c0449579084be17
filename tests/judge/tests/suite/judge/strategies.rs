//! An explanation is a claim. Each is played against every defence, under the rules alone.

use fastrand::Rng;
use itertools::Itertools;
use tree_judge::definition::game::Game;
use tree_judge::playing::explanation::Explanation;
use tree_judge::playing::minimax::Minimax;
use tree_judge::playing::playable::{Side, Value};
use tree_judge::problems::abc398e::search::{moves, with_edge};
use tree_judge::problems::agc014d::search::safe_bit;
use tree_judge::problems::cf1110g::attack::Attack;
use tree_judge::problems::cf1110g::search::{ending, has_three};
use tree_judge::problems::cf1110g::strategy::{Strategy, strategy, winning_rule};
use tree_judge::problems::{abc398e, agc014d, cf1110g};
use tree_judge::tree::board::{Board, Edge, Vertex};
use tree_judge::tree::enumeration::all_trees;
use tree_judge::tree::positions::{bit, bits};

/// Every board to n = 9 with its explanation, whose answer must be that of game search.
pub fn explained(game: &'static Game) -> impl Iterator<Item = (Board, Explanation)> {
    let sizes = *game.sizes.start()..=9;
    sizes.flat_map(|n| game.small_boards(n, &mut Rng::with_seed(4))).map(|(board, answer)| {
        let why = (game.explain)(&board);
        assert_eq!(why.answer, answer, "{board:?}");
        (board, why)
    })
}

fn white_survives(neighbours: &[usize], white: usize) -> bool {
    safe_bit(neighbours, white).is_some()
}

#[derive(Clone, Copy)]
struct Position<'a> {
    neighbours: &'a [usize],
    white: usize,
    black: usize,
}

impl<'a> Position<'a> {
    fn start(board: &Board, neighbours: &'a [usize]) -> Self {
        Self { neighbours, white: board.marks().map(bit).sum(), black: 0 }
    }

    fn free(self) -> Vec<Vertex> {
        let all = (1 << self.neighbours.len()) - 1;
        bits(all & !self.white & !self.black).map(|bit| bit + 1).collect()
    }

    fn after(mut self, side: Side, v: Vertex) -> Self {
        assert!(self.free().contains(&v), "{v} is taken");
        *if side == Side::First { &mut self.white } else { &mut self.black } |= bit(v);
        self
    }

    /// Whether White ever reaches her goal when Black answers in pairs, or else anywhere.
    fn pairs_can_fail(self, pairs: &[Edge], goal: fn(&[usize], usize) -> bool) -> bool {
        self.free().into_iter().any(|v| {
            let next = self.after(Side::First, v);
            let partner = pairs.iter().find(|pair| pair.contains(&v)).map(|[a, b]| a + b - v);
            let reply = partner.into_iter().chain(next.free()).find(|u| next.free().contains(u));
            goal(self.neighbours, next.white)
                || reply.is_some_and(|u| next.after(Side::Second, u).pairs_can_fail(pairs, goal))
        })
    }

    /// AGC014D: First follows the line, and takes a reply that Second skips.
    fn line_wins(self, line: &[Vertex]) -> bool {
        let next = self.after(Side::First, line[0]);
        let Some(&forced) = line.get(1) else {
            return white_survives(self.neighbours, next.white);
        };
        let skipped = |v| next.after(Side::Second, v).line_wins(&[forced]);
        let mut other_replies = next.free().into_iter().filter(|&v| v != forced);
        other_replies.all(skipped) && next.after(Side::Second, forced).line_wins(&line[2..])
    }

    /// CF1110G: White owns a path of three before Black does.
    fn attack_wins(self, mut attack: Attack) -> bool {
        let Some(v) = attack.choice() else { return false };
        attack.take(v, Side::First);
        let next = self.after(Side::First, v);
        let loses = |reply| {
            let (position, mut attack) = (next.after(Side::Second, reply), attack.clone());
            attack.take(reply, Side::Second);
            !has_three(self.neighbours, position.black) && position.attack_wins(attack)
        };
        has_three(self.neighbours, next.white)
            || !next.free().is_empty() && next.free().into_iter().all(loses)
    }
}

#[test]
fn each_explanation_of_agc014d_holds() {
    for (board, why) in explained(&agc014d::GAME) {
        let neighbours = board.neighbour_bits();
        let start = Position::start(&board, &neighbours);
        let holds = match why.answer {
            "First" => start.line_wins(&why.moves),
            _ => !start.pairs_can_fail(&why.pairs, white_survives),
        };
        assert!(holds, "{board:?}");
    }
}

#[test]
fn each_explanation_of_cf1110g_holds() {
    for (board, why) in explained(&cf1110g::GAME) {
        let neighbours = board.neighbour_bits();
        let start = Position::start(&board, &neighbours);
        let Strategy::Win { plan, .. } = strategy(&board).1 else {
            assert!(!start.pairs_can_fail(&why.pairs, has_three), "{board:?}");
            continue;
        };
        assert!(start.attack_wins(Attack::new(&board, &board.neighbours(), &plan)), "{board:?}");

        // The printed line is a legal game, which its last move wins.
        let mut position = start;
        for (&v, side) in why.moves.iter().zip([Side::First, Side::Second].into_iter().cycle()) {
            assert!(
                ![position.white, position.black].iter().any(|&set| has_three(&neighbours, set))
            );
            position = position.after(side, v);
        }
        assert!(has_three(&neighbours, position.white), "{board:?}");
    }
}

/// Whatever either side plays, the legal moves are the listed ones that are still unplayed.
#[test]
fn each_explanation_of_abc398e_holds() {
    for (board, why) in explained(&abc398e::GAME) {
        let listed = why.pairs.iter().map(|edge| edge.map(|v| v - 1)).collect_vec();
        assert_eq!(why.answer == "First", listed.len() % 2 == 1);
        for played in listed.iter().copied().powerset() {
            let graph =
                played.iter().fold(board.neighbour_bits(), |graph, &e| with_edge(&graph, e));
            let left = listed.iter().copied().filter(|edge| !played.contains(edge));
            assert_eq!(moves(&graph), left.collect_vec(), "{board:?}");
        }
    }
}

/// Builds the gadget on the vertex A.
fn with_gadget(mut edges: Vec<Edge>, a: Vertex) -> Vec<Edge> {
    let b = edges.len() + 2;
    edges.extend([[a, b], [b, b + 1], [b, b + 2]]);
    edges
}

#[test]
fn a_gadget_keeps_the_result() {
    for tree in (2..=7).flat_map(all_trees) {
        let solved = (cf1110g::GAME.search)(&tree);
        for a in tree.vertices() {
            let mut search =
                Minimax::for_values(&Board::new(with_gadget(tree.edges.clone(), a)), ending);
            for (board, answer) in solved.iter().filter(|(board, _)| board.marked[a]) {
                let other_whites = board.marks().filter(|&v| v != a).map(bit).sum();
                let value = if *answer == "White" { Value::Win } else { Value::Draw };
                assert_eq!(search.value_with(other_whites), value, "{board:?}, vertex {a}");
            }
        }
    }
}

#[test]
fn the_rule_that_is_named_is_the_first_that_holds_with_the_gadgets_built() {
    for (board, why) in explained(&cf1110g::GAME) {
        let tree = Board::new(board.marks().fold(board.edges.clone(), with_gadget));
        let neighbours = tree.neighbours();
        let forks = tree.vertices().filter(|&v| neighbours[v].len() == 3).collect_vec();
        let long_arms = |v| neighbours[v].iter().filter(|&&u| neighbours[u].len() > 1).count();
        let rules = [
            (1, tree.vertices().any(|v| neighbours[v].len() >= 4)),
            (2, forks.iter().any(|&v| long_arms(v) >= 2)),
            (3, forks.len() == 2 && tree.size() % 2 == 1),
        ];
        let first = rules.iter().find(|(_, holds)| *holds).map(|&(number, _)| number);
        let start = first.map_or("Draw: a path".into(), |number| format!("White: rule {number} "));
        assert_eq!(winning_rule(&board).map(|rule| rule as u8), first, "{board:?}");
        assert!(why.headline("").starts_with(&start), "{board:?}");
        // The parity is given where it decides. The path N-W-N has no other size to compare with.
        let is_lone = board.size() == 3 && board.marks().count() == 1;
        let parity_decides = forks.len() == 2 && matches!(first, Some(3) | None) && !is_lone;
        let parity = if board.size() % 2 == 1 { "odd" } else { "even" };
        let given = why.reason.split_once("; ").map(|(_, count)| count.to_owned());
        assert_eq!(given, parity_decides.then(|| format!("n = {} is {parity}", board.size())));
    }
}
