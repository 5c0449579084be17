//! One input for a program, with the answers that it must give.

use crate::game::definition::Game;
use crate::game::explanation::Answer;
use crate::game::recipe::Recipe;
use crate::game::referee::Sample;
use crate::tree::board::Board;

pub struct Input {
    pub boards: Vec<Board>,
    pub text: String,
    pub expected: Vec<Answer>,
}

impl Input {
    /// With the game's linear-time answers.
    pub fn new(game: &Game, boards: Vec<Board>) -> Self {
        let expected = boards.iter().map(game.answer).collect();
        Self::with_answers(game, boards, expected)
    }

    pub fn generated(game: &Game, recipe: &Recipe) -> Self {
        let (built, arranged) = recipe.built_and_arranged();
        let expected: Vec<_> = built.iter().map(game.answer).collect();
        Self::with_answers(game, arranged, expected.repeat(recipe.copies))
    }

    pub fn with_answers(game: &Game, boards: Vec<Board>, expected: Vec<Answer>) -> Self {
        Self { text: (game.write)(&boards), expected, boards }
    }

    pub fn expected_text(&self) -> String {
        self.expected.join("\n") + "\n"
    }

    /// For an interactive problem, that is a whole game.
    pub fn as_sample(&self, game: &Game) -> Sample {
        match &game.interaction {
            Some(interaction) => (interaction.sample)(&self.boards[0]),
            None => Sample { input: self.text.clone(), output: self.expected_text() },
        }
    }
}
