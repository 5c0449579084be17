//! What the wrong programs get right.

/// Adjacency lists, for vertices counted from 1.
pub fn neighbours(edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); edges.len() + 2];
    for &(u, v) in edges {
        lists[u].push(v);
        lists[v].push(u);
    }
    lists
}

/// Each vertex's distance from `from`.
pub fn distances(neighbours: &[Vec<usize>], from: usize) -> Vec<usize> {
    let mut distance = vec![0; neighbours.len()];
    let mut stack = vec![(from, 0)];
    while let Some((v, parent)) = stack.pop() {
        for &child in neighbours[v].iter().filter(|&&child| child != parent) {
            distance[child] = distance[v] + 1;
            stack.push((child, v));
        }
    }
    distance
}
