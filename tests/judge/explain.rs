//! `cargo judge explain`: an explanation as text, or as a Graphviz picture.

use crate::games::Game;
use crate::games::board::{Board, NOBODY, Vertex};
use crate::games::explanation::{Colour, Explanation, SMALL};
use itertools::Itertools;
use termtree::{GlyphPalette, Tree};

/// Beyond this a picture shows only its caption: nobody could read it, and layout is slow.
const LARGEST_PICTURE: usize = 500;

const DOT_HEADER: &str = r##"graph {
  // An opaque background keeps the picture legible on light and on dark pages.
  graph [rankdir=LR, bgcolor="#f1dfb8", pad=0.1, ranksep=0.3, fontname=Helvetica, fontsize=12]
  node [shape=circle, style=filled, fillcolor="#d9bd85", width=0.6, margin=0, fontname=Helvetica]
"##;

/// A board with its explanation.
struct Case<'a> {
    board: &'a Board,
    why: Explanation,
    headline: String,
}

fn cases<'a>(game: &'a Game, boards: &'a [Board]) -> impl Iterator<Item = Case<'a>> {
    boards.iter().zip(1..).map(|(board, number)| {
        let why = (game.explain)(board);
        let case = if boards.len() > 1 { format!(" in case {number}") } else { String::new() };
        Case { headline: format!("{}{case}: {}.", why.answer, why.reason), board, why }
    })
}

pub fn as_text(game: &Game, boards: &[Board]) -> String {
    cases(game, boards).map(|case| case.text()).join("\n")
}

pub fn as_dot(game: &Game, boards: &[Board]) -> String {
    // Graphviz stacks the clusters from the bottom up.
    let clusters = cases(game, boards).zip(1..).map(|(case, id)| case.cluster(id)).collect_vec();
    format!("{DOT_HEADER}{}}}\n", clusters.iter().rev().join(""))
}

impl Case<'_> {
    fn text(&self) -> String {
        let mut text = format!("{}\n{}\n", self.headline, self.why.details.join("\n"));
        if self.board.size() <= SMALL {
            let (root, parent) = self.rooted();
            text += &format!("\n{}", self.drawing(root, &parent));
        }
        text
    }

    /// From vertex 1 if it is a leaf, or else from the farthest one: a path is then one line.
    fn rooted(&self) -> (Vertex, Vec<Vertex>) {
        let from_one = self.board.rooted(1);
        let mut depth = vec![0; self.board.size() + 1];
        from_one.order.iter().for_each(|&v| depth[v] = depth[from_one.parent[v]] + 1);
        let is_leaf = self.board.neighbours()[1].len() <= 1;
        let root =
            self.board.vertices().max_by_key(|&v| depth[v]).filter(|_| !is_leaf).unwrap_or(1);
        (root, self.board.rooted(root).parent)
    }

    /// A vertex's colour, and the round in which it gets it unless it starts so.
    fn colour(&self, v: Vertex) -> Option<(Colour, Option<usize>)> {
        let at_start = self.why.painted.iter().find(|&&(u, _)| u == v).map(|&(_, it)| (it, None));
        let in_play = |index| ([Colour::White, Colour::Black][index % 2], Some(index / 2 + 1));
        at_start.or(self.why.moves.iter().position(|&u| u == v).map(in_play))
    }

    fn drawing(&self, v: Vertex, parent: &[Vertex]) -> Tree<String> {
        let colour = self.colour(v).map(|(colour, round)| {
            let name = if colour == Colour::White { "white" } else { "black" };
            round.map_or(name.into(), |round| format!("{name} in move {round}"))
        });
        let pairs = self.why.pairs.iter().filter(|pair| pair.contains(&v));
        let partners = pairs.map(|[a, b]| a + b - v).join(", ");
        let partners = (!partners.is_empty()).then(|| format!("{} {partners}", self.why.pairing));
        let notes = colour.into_iter().chain(partners).join("; ");
        let label = if notes.is_empty() { v.to_string() } else { format!("{v} ({notes})") };
        let narrow = GlyphPalette { item_indent: "─ ", skip_indent: "  ", ..GlyphPalette::new() };
        let children = self.board.vertices().filter(|&child| parent[child] == v);
        Tree::new(label)
            .with_glyphs(narrow)
            .with_leaves(children.map(|it| self.drawing(it, parent)))
    }

    fn cluster(&self, id: usize) -> String {
        let caption = self.headline.replacen(": ", ":\\n", 1);
        let mut lines = vec![format!("label=\"{caption}\"; peripheries=0")];
        if self.board.size() > LARGEST_PICTURE {
            let summary = self.why.details.join("\\l");
            lines.push(format!("v{id} [shape=box, margin=0.1, label=\"{summary}\\l\"]"));
        } else {
            lines.extend(self.board.vertices().map(|v| format!("v{id}_{v} [{}]", self.look(v))));
            let ((root, parent), neighbours) = (self.rooted(), self.board.neighbours());
            let is_pair =
                |u, v| self.why.pairs.contains(&[u, v]) || self.why.pairs.contains(&[v, u]);
            for (v, &up) in parent.iter().enumerate().filter(|&(_, &up)| up != NOBODY) {
                let look = if is_pair(up, v) { " [color=\"#0b57d0\", penwidth=4]" } else { "" };
                // A twin of the root goes beside it, so that a fork looks the same at either end.
                let twin =
                    parent[up] == root && neighbours[v].len() == 1 && neighbours[up].len() > 2;
                let (left, right) = if twin { (v, up) } else { (up, v) };
                lines.push(format!("v{id}_{left} -- v{id}_{right}{look}"));
            }
            for [u, v] in self.why.pairs.iter().filter(|&&[u, v]| parent[u] != v && parent[v] != u)
            {
                let look = "color=\"#0b57d0\", penwidth=2, style=dashed, constraint=false";
                lines.push(format!("v{id}_{u} -- v{id}_{v} [{look}]"));
            }
        }
        format!("  subgraph cluster_{id} {{\n    {}\n  }}\n", lines.join("\n    "))
    }

    fn look(&self, v: Vertex) -> String {
        let Some((colour, round)) = self.colour(v) else { return format!("label={v}") };
        let fill = if colour == Colour::White { "white" } else { "black, fontcolor=white" };
        let with_round = |round| format!("<{v}<br/><font point-size=\"9\">move {round}</font>>");
        format!("label={}, fillcolor={fill}", round.map_or(v.to_string(), with_round))
    }
}
