//! Drawn shapes with one flaw in the middle, which wins for White. It lies as far from the ends as
//! it can, and the ends look like those of a draw.

use crate::definition::shape::Generator::Fixed;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::building::hang_paths;
use crate::tree::shapes::path;

pub const SHAPES: &[Shape] = &[
    Shape::new("deep-white", 4, Fixed(|n| WHITE.in_a(path, n)), "a path with a white middle"),
    Shape::new("deep-fork", 8, Fixed(|n| arms(1).in_a(path, n)), "three long arms"),
    Shape::new("deep-cross", 8, Fixed(|n| arms(2).in_a(path, n)), "four long arms"),
];

/// What is added at the middle vertex of a drawn shape.
#[derive(Clone, Copy)]
pub struct Flaw {
    /// How many vertices in a row are white, from the middle one on.
    white_run: usize,
    leaves: usize,
    long_arms: usize,
}

const NONE: Flaw = Flaw { white_run: 0, leaves: 0, long_arms: 0 };
const WHITE: Flaw = Flaw { white_run: 1, ..NONE };

/// The ways to meet rule 2, those to meet rule 1, and the draw itself.
pub const FLAWS: [Flaw; 8] = [
    WHITE,
    Flaw { white_run: 2, ..NONE },
    Flaw { leaves: 1, ..NONE },
    arms(1),
    Flaw { white_run: 1, ..arms(1) },
    arms(2),
    arms(3),
    NONE,
];
/// Each drawn shape has room for each flaw from this size on.
pub const ROOM_FOR_A_FLAW: usize = 12;

const fn arms(long_arms: usize) -> Flaw {
    Flaw { long_arms, ..NONE }
}

impl Flaw {
    /// n vertices in all. The arms are of even length, so that the spine keeps the parity of n.
    pub fn in_a(self, drawn_shape: impl FnOnce(usize) -> Board, n: usize) -> Board {
        let arm = n / (2 + self.long_arms) / 2 * 2;
        let mut board = drawn_shape(n - self.leaves - self.long_arms * arm);
        let middle = board.size() / 2;
        hang_paths(&mut board, middle, 1, self.leaves);
        hang_paths(&mut board, middle, arm, self.long_arms);
        board.with_marks(middle..middle + self.white_run)
    }
}
