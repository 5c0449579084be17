//! One input for a program, with the answers that it must give.

use crate::definition::game::Game;
use crate::definition::recipe::Recipe;
use crate::interactive::dialogue::FAREWELL;
use crate::playing::playable::Answer;
use crate::problems::abc398e::sides::legal_moves;
use crate::show::section::is_long;
use crate::tree::board::Board;
use crate::tree::shrink::renumbered;
use itertools::Itertools;

/// Even a quadratic program takes next to no time on a case of up to this size.
const SMALL_CASE: usize = 100;
const MANY_CASES: usize = 10;

#[derive(Clone)]
pub struct Input {
    pub boards: Vec<Board>,
    pub text: String,
    pub expected: Vec<Answer>,
}

/// The texts of a sample's `.in` and `.out`.
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Input {
    /// The expected answers come from the game's linear-time method.
    pub fn new(game: &Game, boards: Vec<Board>) -> Self {
        let expected = boards.iter().map(game.answer).collect();
        Self::with_answers(game, boards, expected)
    }

    pub fn generated(game: &Game, recipe: &Recipe) -> Self {
        let mut answers = Vec::new();
        let boards = recipe.boards(|built| answers.push((game.answer)(built)));
        Self::with_answers(game, boards, answers.repeat(recipe.copies))
    }

    pub fn with_answers(game: &Game, boards: Vec<Board>, expected: Vec<Answer>) -> Self {
        Self { text: (game.write)(&boards), expected, boards }
    }

    /// Whether it is too long for a report to print it whole.
    pub fn is_large(&self) -> bool {
        is_long(&self.text)
    }

    /// The boards of a large input, renumbered along the tree. `None` if that changes nothing, or if
    /// the input is small enough to show its own labels.
    pub fn in_order_if_large(&self) -> Option<Vec<Board>> {
        let in_order = self.is_large().then(|| self.boards.iter().map(renumbered).collect());
        in_order.filter(|boards| *boards != self.boards)
    }

    pub fn has_only_small_cases(&self) -> bool {
        self.boards.iter().all(|board| board.size() <= SMALL_CASE)
    }

    /// If many of the cases are small, and most of them, these are the others.
    pub fn beside_many_small_cases(&self) -> Option<Vec<&Board>> {
        let others = self.boards.iter().filter(|board| board.size() > SMALL_CASE).collect_vec();
        let small = self.boards.len() - others.len();
        (small >= MANY_CASES && 2 * small > self.boards.len()).then_some(others)
    }

    pub fn expected_text(&self) -> String {
        self.expected.join("\n") + "\n"
    }

    /// A sample of ABC398E is a whole game, in which both players take the lowest move left.
    /// Our solution does so too, and therefore passes the sample.
    pub fn as_sample(&self, game: &Game) -> Sample {
        let mut input = self.text.clone();
        let mut output = self.expected_text();
        if game.is_interactive() {
            let moves = legal_moves(&self.boards[0]);
            for (played, [i, j]) in moves.iter().enumerate() {
                let is_programs_turn = (moves.len() - played) % 2 == 1;
                let text = if is_programs_turn { &mut output } else { &mut input };
                *text += &format!("{i} {j}\n");
            }
            input += &format!("{FAREWELL}\n");
        }
        Sample { input, output }
    }
}
