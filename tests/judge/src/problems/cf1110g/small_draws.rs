//! The worst case of a program that searches small boards: a search is quick on a win, and has to try
//! everything on a draw.

use super::format::MOST_CASES;
use super::shapes::{FAMILIES, member_of};
use super::spine;
use crate::definition::shape::Generator::Batch;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::shapes::path;
use fastrand::Rng;
use itertools::Itertools;

pub const SHAPES: &[Shape] =
    &[Shape::new("small-draws", 1, Batch(small_draws), "each draw of N / 50,000 vertices in turn")];

/// As many cases as the problem allows. A path takes any vertices that are left over.
fn small_draws(n: usize, rng: &mut Rng) -> Vec<Board> {
    let size = n.div_ceil(MOST_CASES);
    let members = (0..FAMILIES).map(|family| member_of(family, size, rng));
    let draws = members.filter(|board| spine::answer(board) == "Draw").collect_vec();
    let rest = n % size;
    draws.into_iter().cycle().take(n / size).chain((rest > 0).then(|| path(rest))).collect()
}
