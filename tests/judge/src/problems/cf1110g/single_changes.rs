//! Every way to win, alone: each family of draws, with each single change at each kind of place. No
//! second cause then gives the right answer to a program that overlooks the first.
//!
//! Every case has the parity of N. Both are needed, as in one of them rule 3 may hide a mistake.

use super::spine::Spine;
use crate::definition::shape::Generator::Batch;
use crate::definition::shape::Shape;
use crate::tree::board::{Board, Vertex};
use crate::tree::building::hang_path;
use crate::tree::shapes::path;
use fastrand::Rng;
use itertools::iproduct;
use std::iter::repeat_n;

pub const SHAPES: &[Shape] = &[Shape::new(
    "single-changes",
    2000,
    Batch(single_changes),
    "99 cases: each kind of draw, with each change that wins",
)];

/// From this size on, the places are apart from each other.
const ROOM: usize = 18;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum KindOfEnd {
    Plain,
    White,
    Forked,
}

/// On the path, from its near end. A change at the first vertex would only repeat one of these.
#[derive(Clone, Copy)]
enum Place {
    Second,
    Third,
    Middle,
}

#[derive(Clone, Copy)]
enum Change {
    Whiten,
    AddLeaf,
    AddWhiteLeaf,
    AddLongArm,
}

/// A case, but for its size.
#[derive(Clone, Copy)]
struct Design {
    near: KindOfEnd,
    far: KindOfEnd,
    /// Without one, it is a draw or rule 3 decides.
    change: Option<(Change, Place)>,
}

fn single_changes(n: usize, _: &mut Rng) -> Vec<Board> {
    let designs = all_designs();
    let share = n / designs.len();
    let size = if share % 2 == n % 2 { share } else { share - 1 };
    // The last case takes the rest. The others are even in number, so it has the parity of n too.
    let others = designs.len() - 1;
    let sizes = repeat_n(size, others).chain([n - others * size]);
    designs.iter().zip(sizes).map(|(design, size)| design.board(size)).collect()
}

fn all_designs() -> Vec<Design> {
    let ends = [KindOfEnd::Plain, KindOfEnd::White, KindOfEnd::Forked];
    let changes = [Change::Whiten, Change::AddLeaf, Change::AddWhiteLeaf, Change::AddLongArm];
    let mut designs = Vec::new();
    for (near, far) in iproduct!(ends, ends) {
        let mut places = vec![Place::Second, Place::Third];
        // Seen from the middle, it does not matter which end is which.
        if near <= far {
            places.push(Place::Middle);
            designs.push(Design { near, far, change: None });
        }
        let changed = iproduct!(changes, places).map(|it| Design { near, far, change: Some(it) });
        designs.extend(changed.filter(|design| design.has_left_the_families()));
    }
    designs
}

impl Design {
    fn has_left_the_families(self) -> bool {
        Spine::of(&self.board(ROOM)).is_none()
    }

    fn board(self, n: usize) -> Board {
        let added = match self.change {
            None | Some((Change::Whiten, _)) => 0,
            Some((Change::AddLeaf | Change::AddWhiteLeaf, _)) => 1,
            Some((Change::AddLongArm, _)) => n / 6 * 2,
        };
        let prongs = [self.near, self.far].iter().filter(|&&end| end == KindOfEnd::Forked).count();
        let length = n - added - prongs;
        let mut board = path(length);
        self.near.shape(&mut board, 1, 2);
        self.far.shape(&mut board, length, length - 1);

        let Some((change, place)) = self.change else { return board };
        let vertex = match place {
            Place::Second => 2,
            Place::Third => 3,
            Place::Middle => length / 2,
        };
        let tip = hang_path(&mut board, vertex, added);
        match change {
            Change::Whiten => board.with_marks([vertex]),
            Change::AddWhiteLeaf => board.with_marks([tip]),
            Change::AddLeaf | Change::AddLongArm => board,
        }
    }
}

impl KindOfEnd {
    fn shape(self, board: &mut Board, outermost: Vertex, its_neighbour: Vertex) {
        match self {
            Self::Plain => {}
            Self::White => board.marked[outermost] = true,
            Self::Forked => {
                hang_path(board, its_neighbour, 1);
            }
        }
    }
}
