//! Tree Game by search, from the rules alone. A graph is a list of neighbour bit sets.

use crate::playing::playable::Answer;
use crate::tree::board::Board;
use crate::tree::positions::bits;
use std::collections::HashMap;

pub fn winner(tree: &Board) -> Answer {
    if mover_wins(tree.neighbour_bits(), &mut HashMap::new()) { "First" } else { "Second" }
}

fn mover_wins(graph: Vec<usize>, memo: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&known) = memo.get(&graph) {
        return known;
    }
    let wins = moves(&graph).into_iter().any(|edge| !mover_wins(with_edge(&graph, edge), memo));
    memo.insert(graph, wins);
    wins
}

/// The new edges i < j that close no odd cycle: no walk of even length joins their ends.
pub fn moves(graph: &[usize]) -> Vec<[usize; 2]> {
    let step = |set| bits(set).fold(0, |reached, v| reached | graph[v]);
    let mut moves = Vec::new();
    for i in 0..graph.len() {
        let mut at_even_distance = 1 << i;
        for _ in 0..graph.len() / 2 {
            at_even_distance |= step(step(at_even_distance));
        }
        let barred = graph[i] | at_even_distance;
        moves.extend((i + 1..graph.len()).filter(|j| barred >> j & 1 == 0).map(|j| [i, j]));
    }
    moves
}

pub fn with_edge(graph: &[usize], [i, j]: [usize; 2]) -> Vec<usize> {
    let mut graph = graph.to_vec();
    graph[i] |= 1 << j;
    graph[j] |= 1 << i;
    graph
}
