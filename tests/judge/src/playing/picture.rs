//! An explanation as a Graphviz picture.

use super::explanation::{Explanation, Paint, partners};
use super::playable::Side;
use crate::tree::board::{Board, Edge, NOBODY, Vertex};
use crate::tree::drawing::rooted_at_a_leaf;

/// Beyond this a picture shows only a summary: nobody could read it, and layout is slow.
const LARGEST_TREE: usize = 500;

const HEADER: &str = r##"graph {
  // An opaque background keeps the picture legible on light and on dark pages.
  graph [rankdir=LR, bgcolor="#f1dfb8", pad=0.1, ranksep=0.3, fontname=Helvetica, fontsize=12]
  node [shape=circle, style=filled, fillcolor="#d9bd85", width=0.6, margin=0, fontname=Helvetica]
"##;
const PAIR_ON_AN_EDGE: &str = r##" [color="#0b57d0", penwidth=4]"##;
const OTHER_PAIR: &str = r##" [color="#0b57d0", penwidth=2, style=dashed, constraint=false]"##;

pub fn graph(clusters: &[String]) -> String {
    let mut graph = String::from(HEADER);
    // Graphviz stacks the clusters from the bottom up.
    graph.extend(clusters.iter().rev().map(String::as_str));
    graph + "}\n"
}

/// The part of a picture that shows one case.
pub fn cluster(case: u32, headline: &str, board: &Board, why: &Explanation) -> String {
    let caption = headline.replace(": ", ":\\n");
    let mut lines = vec![format!("label=\"{caption}\"; peripheries=0")];
    if board.size() > LARGEST_TREE {
        let summary = why.details.join("\\l");
        lines.push(format!("v{case} [shape=box, margin=0.1, label=\"{summary}\\l\"]"));
    } else {
        for v in board.vertices() {
            lines.push(format!("v{case}_{v} [{}]", attributes(v, why.paint(v))));
        }
        for ([left, right], style) in styled_edges(board, why) {
            lines.push(format!("v{case}_{left} -- v{case}_{right}{style}"));
        }
    }
    format!("  subgraph cluster_{case} {{\n    {}\n  }}\n", lines.join("\n    "))
}

/// Each edge runs from left to right in the picture.
fn styled_edges(board: &Board, why: &Explanation) -> Vec<(Edge, &'static str)> {
    let rooted = rooted_at_a_leaf(board);
    let parent = &rooted.parent;
    let root = rooted.order[0];
    let neighbours = board.neighbours();
    let mut lines = Vec::new();
    for v in board.vertices().filter(|&v| parent[v] != NOBODY) {
        let up = parent[v];
        let style = if partners(&why.pairs, v).contains(&up) { PAIR_ON_AN_EDGE } else { "" };
        // A twin of the root goes beside it, so that a fork looks the same at either end.
        let is_twin = parent[up] == root && neighbours[v].len() == 1 && neighbours[up].len() > 2;
        lines.push((if is_twin { [v, up] } else { [up, v] }, style));
    }
    for &[left, right] in &why.pairs {
        if parent[left] != right && parent[right] != left {
            lines.push(([left, right], OTHER_PAIR));
        }
    }
    lines
}

fn attributes(v: Vertex, paint: Option<Paint>) -> String {
    let Some(Paint { side, round }) = paint else { return format!("label={v}") };
    let label = match round {
        Some(round) => format!("<{v}<br/><font point-size=\"9\">move {round}</font>>"),
        None => v.to_string(),
    };
    let fill = match side {
        Side::First => "white",
        Side::Second => "black, fontcolor=white",
    };
    format!("label={label}, fillcolor={fill}")
}
