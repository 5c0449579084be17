//! The test data of AGC014D makes Kuhn's matching quadratic, and Hopcroft and Karp's without marks, in
//! the orders of work that each test lists. Steps are counted on small copies of the largest inputs.

use Lists::*;
use Start::*;
use Walk::*;
use itertools::{Itertools, iproduct};
use std::collections::VecDeque;
use tree_judge::definition::recipe::Recipe;
use tree_judge::judging::plan::recipes;
use tree_judge::problems::abc398e::sides::sides;
use tree_judge::problems::agc014d::GAME;
use tree_judge::tree::board::{Board, NOBODY, Vertex};

const N: usize = 1200;
const SIDES: [usize; 2] = [0, 1];

/// The order in which a program takes the vertices of its side.
#[derive(Clone, Copy, Debug)]
enum Walk {
    Upwards,
    Downwards,
    Recursive,
    WithAStack,
    BreadthFirst,
}

/// The order of its adjacency lists.
#[derive(Clone, Copy, Debug)]
enum Lists {
    AsRead,
    LastFirst,
    Sorted,
}

/// What it matches before the search for augmenting paths.
#[derive(Clone, Copy, Debug)]
enum Start {
    Empty,
    GreedyByVertices,
    GreedyByEdges,
}

/// The number is its side: the parity of the distance from vertex 1.
type Program = (Walk, Lists, Start, usize);

struct Matching {
    lists: Vec<Vec<Vertex>>,
    side: Vec<Vertex>,
    partner: Vec<Vertex>,
    /// How often a search has entered a vertex.
    steps: usize,
}

impl Matching {
    fn new(board: &Board, (walk, order_of_lists, start, side): Program) -> Self {
        let neighbours = board.neighbours();
        let mut lists = (0..=board.size()).map(|v| neighbours[v].to_vec()).collect_vec();
        for list in &mut lists {
            match order_of_lists {
                AsRead => {}
                LastFirst => list.reverse(),
                Sorted => list.sort_unstable(),
            }
        }
        let depth = board.rooted(1).depths();
        let side = walked(&lists, walk).into_iter().filter(|&v| depth[v] % 2 == side).collect_vec();
        let greedy = match start {
            Empty => Vec::new(),
            GreedyByEdges => board.edges.clone(),
            GreedyByVertices => {
                side.iter().flat_map(|&v| lists[v].iter().map(move |&u| [v, u])).collect()
            }
        };
        let mut matching = Self { partner: vec![NOBODY; lists.len()], lists, side, steps: 0 };
        for [v, u] in greedy {
            if matching.is_free(v) && matching.is_free(u) {
                matching.join(v, u);
            }
        }
        matching
    }

    fn is_free(&self, v: Vertex) -> bool {
        self.partner[v] == NOBODY
    }

    fn join(&mut self, v: Vertex, u: Vertex) {
        self.partner[v] = u;
        self.partner[u] = v;
    }

    fn free_vertices(&self) -> Vec<Vertex> {
        self.side.iter().copied().filter(|&v| self.is_free(v)).collect()
    }

    /// With a look for a free neighbour first, if `looks_ahead`.
    fn kuhn(mut self, looks_ahead: bool) -> usize {
        for v in self.free_vertices() {
            let visited = &mut vec![false; self.lists.len()];
            assert!(self.augments(v, looks_ahead, visited), "no early exit may spare a program");
        }
        self.steps
    }

    fn augments(&mut self, v: Vertex, looks_ahead: bool, visited: &mut [bool]) -> bool {
        if std::mem::replace(&mut visited[v], true) {
            return false;
        }
        self.steps += 1;
        let list = self.lists[v].clone();
        let free = list.iter().find(|&&u| looks_ahead && self.is_free(u));
        let freed = free.or_else(|| {
            let mut list = list.iter();
            list.find(|&&u| self.is_free(u) || self.augments(self.partner[u], looks_ahead, visited))
        });
        freed.inspect(|&&u| self.join(v, u)).is_some()
    }

    /// With no mark on a vertex whose search has failed.
    fn hopcroft_karp(mut self, stops_at_the_first_free_layer: bool) -> usize {
        while let Some((layer, shortest)) = self.layers() {
            let last = if stops_at_the_first_free_layer { shortest } else { usize::MAX };
            for v in self.free_vertices() {
                self.descends(v, &layer, last);
            }
        }
        self.steps
    }

    /// Each vertex's layer, and the first layer that is beside a free vertex, if there is one.
    fn layers(&self) -> Option<(Vec<usize>, usize)> {
        let mut layer = vec![usize::MAX; self.lists.len()];
        let mut queue: VecDeque<_> = self.free_vertices().into_iter().map(|v| (v, 0)).collect();
        while let Some((v, depth)) = queue.pop_front() {
            if layer[v] == usize::MAX {
                layer[v] = depth;
                queue.extend(self.lists[v].iter().map(|&u| (self.partner[u], depth + 1)));
            }
        }
        // A free vertex has nobody as its partner.
        let beyond_the_shortest = layer[NOBODY];
        (beyond_the_shortest != usize::MAX).then(|| (layer, beyond_the_shortest - 1))
    }

    fn descends(&mut self, v: Vertex, layer: &[usize], last: usize) -> bool {
        self.steps += 1;
        let freed = self.lists[v].clone().into_iter().find(|&u| {
            let next = self.partner[u];
            let is_a_layer_on = layer[next] == layer[v] + 1 && layer[v] < last;
            self.is_free(u) || is_a_layer_on && self.descends(next, layer, last)
        });
        freed.inspect(|&u| self.join(v, u)).is_some()
    }
}

fn walked(lists: &[Vec<Vertex>], walk: Walk) -> Vec<Vertex> {
    match walk {
        Upwards => return (1..lists.len()).collect(),
        Downwards => return (1..lists.len()).rev().collect(),
        _ => {}
    }
    let mut order = Vec::new();
    let mut waiting = VecDeque::from([(1, NOBODY)]);
    while let Some((v, parent)) = waiting.pop_front() {
        order.push(v);
        let mut children = lists[v].iter().copied().filter(|&u| u != parent).collect_vec();
        if let Recursive = walk {
            children.reverse();
        }
        for child in children {
            match walk {
                BreadthFirst => waiting.push_back((child, v)),
                _ => waiting.push_front((child, v)),
            }
        }
    }
    order
}

/// Each keeps its remainder by 12, and so its slow side.
fn small_copies(shapes: &[&str]) -> Vec<Board> {
    let planned = recipes(&GAME, 1).unwrap().into_iter();
    let largest = planned.filter(|it| shapes.contains(&it.shape.name) && it.n > 99_000);
    let even = largest.filter(|recipe| recipe.n.is_multiple_of(2));
    even.flat_map(|recipe| Recipe { n: N + recipe.n % 12, ..recipe }.boards(|_| ())).collect()
}

/// On one of the boards, the program takes at least n² / `divisor` steps.
#[track_caller]
fn assert_slow(
    boards: &[Board],
    program: Program,
    divisor: usize,
    run: impl Fn(Matching) -> usize,
) {
    let mut boards = boards.iter();
    assert!(
        boards.any(|board| run(Matching::new(board, program)) >= board.size().pow(2) / divisor),
        "{program:?}"
    );
}

#[test]
fn kuhns_matching_by_the_labels_is_quadratic() {
    let boards = small_copies(&["kuhn-path"]);
    for program in
        iproduct!([Upwards, Downwards], [AsRead, LastFirst], [Empty, GreedyByVertices], SIDES)
    {
        assert_slow(&boards, program, 25, |it| it.kuhn(true));
    }
}

#[test]
fn kuhns_matching_in_the_order_of_a_search_or_after_a_greedy_start_is_quadratic() {
    let boards = small_copies(&["long-comb", "sparse-comb", "deep-comb"]);
    let searches = [Recursive, WithAStack, BreadthFirst];
    let usual = iproduct!(searches, [AsRead, LastFirst], [Empty, GreedyByVertices], SIDES);
    let sorting = iproduct!([Recursive, BreadthFirst], [Sorted], [GreedyByVertices], SIDES);
    let reading = iproduct!([Upwards, Recursive], [AsRead, LastFirst], [GreedyByEdges], SIDES);
    for (program, looks_ahead) in iproduct!(usual.chain(sorting).chain(reading), [false, true]) {
        assert_slow(&boards, program, 40, |it| it.kuhn(looks_ahead));
    }
}

#[test]
fn hopcroft_and_karps_matching_without_marks_is_quadratic() {
    let boards = small_copies(&["dead-end"]);
    let walks = [Upwards, Recursive, WithAStack, BreadthFirst];
    let usual = iproduct!(walks, [AsRead, LastFirst], [Empty, GreedyByVertices], SIDES);
    let downwards = iproduct!([Downwards], [AsRead], [Empty], SIDES);
    for (program, stops) in iproduct!(usual.chain(downwards), [false, true]) {
        // Stopping early hides the depths of the maze, until the phases of a large tree reach them.
        let divisor = if stops { 100 } else { 20 };
        assert_slow(&boards, program, divisor, |it| it.hopcroft_karp(stops));
    }
    for board in &boards {
        let [one, other] = sides(board);
        assert_eq!(one.len(), other.len(), "unequal sides would give the answer away");
    }
}
