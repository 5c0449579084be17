//! The answer in linear time, without building a matching.

use crate::playing::playable::Answer;
use crate::tree::board::Board;

/// A perfect matching must consist of the edges that cut off an odd subtree. For even n these touch
/// every vertex, so they are one exactly when there are n / 2 of them.
pub fn winner(board: &Board) -> Answer {
    let rooted = board.rooted(1);
    let mut size = vec![1; board.size() + 1];
    for &v in rooted.order.iter().rev() {
        size[rooted.parent[v]] += size[v];
    }
    let odd_subtrees = board.vertices().filter(|&v| size[v] % 2 == 1).count();
    if 2 * odd_subtrees == board.size() { "Second" } else { "First" }
}
