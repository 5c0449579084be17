//! The largest gadget tree behind each early exit. A program may answer White as soon as it sees a
//! pattern of colours (the rows) or of degrees (the columns), and build the gadgets only for the other
//! boards. Each shape has neither pattern, and the largest share of white vertices that is then
//! possible, give or take a few vertices.
//!
//! | Exit on | no rule | rule 1 | and rule 2, without colours |
//! |---|---|---|---|
//! | no colours | `white-star`, all | `pairs-on-forks`, 4/5 | `pairs-on-path`, 2/3 |
//! | a white pair, WW | `white-star`, all | `singles-on-forks`, 2/3 | `stripes`, 1/2 |
//! | WNW | `pairs-on-comb`, 2/3 | the same | `pairs-apart`, 1/2 |
//! | a win in one move, WW or WNW | `white-comb`, 1/2 | the same | `singles-apart`, 1/3 |
//! | a white vertex that is no leaf | `white-star`, all | `white-comb`, 1/2 | four vertices at most |

use crate::definition::shape::Generator::Fixed;
use crate::definition::shape::Shape;
use crate::tree::board::Board;
use crate::tree::building::hang_path;
use crate::tree::shapes::path;

pub const SHAPES: &[Shape] = &[
    Shape::new("pairs-on-forks", 3, Fixed(pairs_on_forks), "WWN..., WW hung on each N"),
    Shape::new("singles-on-forks", 3, Fixed(|n| tiled("WN", "W", n)), "WN..., W hung on each N"),
    Shape::new("pairs-on-comb", 3, Fixed(|n| tiled("N", "WW", n)), "N..., WW hung on each N"),
    Shape::new("pairs-on-path", 3, Fixed(|n| tiled("WWN", "", n)), "the path WWNWWN..."),
    Shape::new("pairs-apart", 3, Fixed(|n| tiled("WWNN", "", n)), "the path WWNNWWNN..."),
    Shape::new("singles-apart", 3, Fixed(|n| tiled("WNN", "", n)), "the path WNNWNN..."),
];

pub fn pairs_on_forks(n: usize) -> Board {
    tiled("WWN", "WW", n)
}

/// A path that repeats the colours of `stretch`. From the end of each stretch hangs a `leg`.
pub fn tiled(stretch: &str, leg: &str, n: usize) -> Board {
    let period = stretch.len() + leg.len();
    let mut board = path(1);
    let mut end_of_the_path = 1;
    for index in 1..n {
        if index % period < stretch.len() {
            end_of_the_path = hang_path(&mut board, end_of_the_path, 1);
        } else {
            let newest = board.size();
            hang_path(&mut board, newest, 1);
        }
    }
    let colours = stretch.chars().chain(leg.chars()).cycle();
    board.with_marks((1..=n).zip(colours).filter(|&(_, colour)| colour == 'W').map(|(v, _)| v))
}
