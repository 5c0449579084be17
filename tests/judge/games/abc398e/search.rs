//! Tree Game by search, from the rules alone. A graph is a list of neighbour bit sets.

use crate::games::Answer;
use crate::games::board::Board;
use crate::games::positions::bits;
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
    let from = |i: usize| {
        let even = (0..graph.len() / 2).fold(1 << i, |reached, _| reached | step(step(reached)));
        (i + 1..graph.len()).filter(move |j| (graph[i] | even) >> j & 1 == 0).map(move |j| [i, j])
    };
    (0..graph.len()).flat_map(from).collect()
}

pub fn with_edge(graph: &[usize], [i, j]: [usize; 2]) -> Vec<usize> {
    let mut graph = graph.to_vec();
    graph[i] |= 1 << j;
    graph[j] |= 1 << i;
    graph
}
