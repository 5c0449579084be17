//! The judge's side of an interactive game.

use crate::tree::board::Board;

pub struct Interaction {
    pub referee: fn(&Board, Opponent, seed: u64) -> Box<dyn Referee>,
    /// The two sides of a well-played game.
    pub sample: fn(&Board) -> Sample,
}

/// The texts of a sample's `.in` and `.out`.
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// Which of the moves that are left the judge plays.
#[derive(Clone, Copy)]
pub enum Opponent {
    Lowest,
    Highest,
    Random,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Lowest, Self::Highest, Self::Random];

    pub fn habit(self) -> &'static str {
        match self {
            Self::Lowest => "plays the lowest move",
            Self::Highest => "plays the highest move",
            Self::Random => "plays at random",
        }
    }
}

pub trait Referee {
    /// Judges one line of the program's.
    fn hear(&mut self, line: &str) -> Result<Reply, Foul>;
    /// The line that tells a program to exit.
    fn farewell(&self) -> &'static str;
}

pub enum Reply {
    Wait,
    Say(String),
    Resign,
}

pub enum Foul {
    Wrong(String),
    Malformed(String),
}
