//! The shape of a tree that is too large to print. Once shrunk, such a tree is mostly a few chains.

use crate::playing::explanation::{SMALL, vertex_list};
use crate::show::count::counted;
use crate::tree::board::{Board, Neighbours, Vertex};
use crate::tree::drawing::{draw_lines, rooted_at_a_leaf, with_notes};
use itertools::Itertools;

/// A vertex that is white, or whose degree is not 2. All other vertices lie on chains between these.
struct Landmark {
    vertex: Vertex,
    /// The index of the next landmark towards the root.
    above: usize,
    /// The number of edges up to that one, which is 0 for the root.
    chain: usize,
}

/// A line on the whole tree, and then a drawing of its landmarks or, if they are many, their counts.
pub fn outline(board: &Board) -> String {
    let neighbours = board.neighbours();
    let landmarks = landmarks(board, &neighbours);
    let is_path = board.vertices().all(|v| neighbours[v].len() <= 2);
    let kind = if is_path { "path" } else { "tree" };
    let details = match landmarks.len() <= SMALL {
        true => drawing(&landmarks, board, &neighbours),
        false => counts(&landmarks, board, &neighbours),
    };
    format!("a {kind} of {}\n{details}", counted(board.size(), "vertex", "vertices"))
}

/// In depth-first order from a leaf.
fn landmarks(board: &Board, neighbours: &Neighbours) -> Vec<Landmark> {
    let rooted = rooted_at_a_leaf(board);
    let depth = rooted.depths();
    let mut landmarks = vec![Landmark { vertex: rooted.order[0], above: 0, chain: 0 }];
    // For each vertex, the index of the last landmark on the way down to it.
    let mut last = vec![0; board.size() + 1];
    for &vertex in &rooted.order[1..] {
        let above = last[rooted.parent[vertex]];
        last[vertex] = above;
        if neighbours[vertex].len() != 2 || board.marked[vertex] {
            let chain = depth[vertex] - depth[landmarks[above].vertex];
            last[vertex] = landmarks.len();
            landmarks.push(Landmark { vertex, above, chain });
        }
    }
    landmarks
}

fn drawing(landmarks: &[Landmark], board: &Board, neighbours: &Neighbours) -> String {
    // Its vertex v stands for the landmark with the index v - 1.
    let skeleton = Board::grown(landmarks.len(), |v| landmarks[v - 1].above + 1);
    draw_lines(&skeleton, |v| {
        let Landmark { vertex, chain, .. } = landmarks[v - 1];
        let shape = match neighbours[vertex].len() {
            0 | 2 => None,
            1 => Some("leaf".into()),
            3 => Some("fork".into()),
            degree => Some(format!("degree {degree}")),
        };
        let colour = board.marked[vertex].then(|| "white".into());
        let name = with_notes(vertex, &colour.into_iter().chain(shape).collect_vec());
        if chain == 0 { name } else { format!("{} to {name}", counted(chain, "edge", "edges")) }
    })
}

fn counts(landmarks: &[Landmark], board: &Board, neighbours: &Neighbours) -> String {
    let degree = |v: Vertex| neighbours[v].len();
    let leaves = board.vertices().filter(|&v| degree(v) == 1).collect_vec();
    let forks = board.vertices().filter(|&v| degree(v) == 3).collect_vec();
    let hubs = board.vertices().filter(|&v| degree(v) > 3).collect_vec();
    let whites = board.marks().collect_vec();
    let mut text = String::new();
    for (vertices, one, several) in [
        (&leaves, "leaf", "leaves"),
        (&forks, "fork", "forks"),
        (&hubs, "vertex of degree 4 or more", "vertices of degree 4 or more"),
        (&whites, "white vertex", "white vertices"),
    ] {
        if !vertices.is_empty() {
            let count = counted(vertices.len(), one, several);
            text += &format!("{count}: {}\n", vertex_list(vertices));
        }
    }
    if let Some(&hub) = hubs.iter().max_by_key(|&&v| degree(v)) {
        text += &format!("largest degree: {}, at {hub}\n", degree(hub));
    }
    let longest = landmarks.iter().map(|landmark| landmark.chain).max().unwrap_or(0);
    text + &format!(
        "longest path with none of these inside: {}\n",
        counted(longest, "edge", "edges")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::building::hang_path;
    use crate::tree::order::Order;
    use crate::tree::shapes::{broom, path};

    #[test]
    fn each_chain_has_its_length_and_each_landmark_its_label() {
        let mut board = path(1000);
        hang_path(&mut board, 301, 1);
        hang_path(&mut board, 301, 50);
        hang_path(&mut board, 900, 2);
        let drawn = "\
a tree of 1053 vertices
1 (leaf)
└─ 300 edges to 301 (degree 4)
   ├─ 199 edges to 500 (white)
   │  └─ 400 edges to 900 (fork)
   │     ├─ 100 edges to 1000 (white; leaf)
   │     └─ 2 edges to 1053 (leaf)
   ├─ 1 edge to 1001 (leaf)
   └─ 50 edges to 1051 (leaf)
";
        assert_eq!(outline(&board.with_marks([500, 1000])), drawn);
    }

    #[test]
    fn a_path_is_called_one_whatever_its_labels() {
        let centred = Order::Centred.arrange(path(999), &mut fastrand::Rng::with_seed(1));
        let drawn = "a path of 999 vertices\n999 (leaf)\n└─ 998 edges to 998 (leaf)\n";
        assert_eq!(outline(&centred), drawn);
        assert_eq!(outline(&path(1)), "a path of 1 vertex\n1\n");
    }

    #[test]
    fn many_landmarks_are_counted() {
        let listed = "\
a tree of 101 vertices
52 leaves: 1, 51, 52, ... 46 more ..., 99, 100, 101
1 fork: 5
1 vertex of degree 4 or more: 50
2 white vertices: 11, 60
largest degree: 51, at 50
longest path with none of these inside: 39 edges
";
        let mut board = broom(100).with_marks([11, 60]);
        hang_path(&mut board, 5, 1);
        assert_eq!(outline(&board), listed);
    }
}
