//! What a person and the perfect opponent say to each other in one game.

use super::playable::{Move, Play, Playable, Side, Value, best_moves};
use crate::show::escape::quoted;
use crate::tree::board::Board;
use crate::tree::drawing::draw;
use fastrand::Rng;
use itertools::Itertools;

pub const HELP: &str = "\
hint, h   names the best moves
undo, u   takes back your last move and its reply
";

pub struct Duel {
    play: &'static Play,
    board: Board,
    game: Box<dyn Playable>,
    pub person: Side,
    played: Vec<Move>,
    rng: Rng,
    output: String,
    pub is_over: bool,
}

impl Duel {
    /// Without a side, the person gets the one that can win, or else the first.
    pub fn start(play: &'static Play, board: Board, side: Option<Side>, seed: u64) -> Self {
        let mut game = (play.on)(&board);
        let first_loses = game.prospect(&[]).for_first == Value::Loss;
        let person = side.unwrap_or(if first_loses { Side::Second } else { Side::First });
        let rng = Rng::with_seed(seed);
        let played = Vec::new();
        let output = String::new();
        let mut duel = Self { play, board, game, person, played, rng, output, is_over: false };
        duel.let_the_opponent_move();
        duel.show_position();
        duel
    }

    /// All that was said since the last call.
    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    pub fn prompt(&self) -> String {
        format!("Your move ({}, hint, undo or quit):", self.form_of_a_move())
    }

    pub fn hear(&mut self, line: &str) {
        match line.to_lowercase().as_str() {
            "hint" | "h" => self.hint(),
            "undo" | "u" => self.undo(),
            _ => match self.legal_move(line) {
                Ok(wanted) => self.play_a_round(wanted),
                Err(reason) => self.say(format!("{reason}.")),
            },
        }
    }

    fn hint(&mut self) {
        let best = best_moves(&mut *self.game, &self.played);
        let label = if best.len() == 1 { "Best move" } else { "Best moves" };
        let outlook = self.outlook();
        self.say(format!("{label}: {}. {outlook}.", best.iter().map(spelled).join(", ")));
    }

    fn undo(&mut self) {
        // At a prompt, the opponent has answered each of the person's moves.
        let Some(before) = self.played.len().checked_sub(2) else {
            return self.say("You have no move to take back.".into());
        };
        let taken_back = spelled(&self.played[before]);
        self.played.truncate(before);
        self.say(format!("Your move {taken_back} and its reply are taken back."));
        self.show_position();
    }

    fn legal_move(&self, line: &str) -> Result<Move, String> {
        // `explain` writes an edge as 1-4.
        let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
        let numbers = words.flat_map(|word| word.split('-')).map(str::parse).try_collect();
        let Some(mut wanted) = numbers.ok().filter(|vertices| self.is_on_board(vertices)) else {
            let form = self.form_of_a_move();
            return Err(format!(
                "Expected {form} from 1 to {}, found {}",
                self.board.size(),
                quoted(line)
            ));
        };
        wanted.sort_unstable();
        if !self.game.legal_moves(&self.played).contains(&wanted) {
            return Err(self.game.why_illegal(&self.played, &wanted));
        }
        Ok(wanted)
    }

    fn is_on_board(&self, vertices: &Move) -> bool {
        vertices.len() == self.play.vertices_in_a_move
            && vertices.iter().all(|v| self.board.vertices().contains(v))
    }

    fn play_a_round(&mut self, wanted: Move) {
        let best = spelled(&best_moves(&mut *self.game, &self.played)[0]);
        let before = self.value();
        self.played.push(wanted);
        if self.value() < before {
            let lost = if before == Value::Win { "win" } else { "draw" };
            let outlook = self.outlook();
            self.say(format!("That gives away the {lost}; {best} would have kept it. {outlook}."));
        }
        self.let_the_opponent_move();
        self.show_position();
    }

    fn let_the_opponent_move(&mut self) {
        if Side::to_move(self.played.len()) == self.person || self.moves_left() == 0 {
            return;
        }
        let best = best_moves(&mut *self.game, &self.played);
        let reply = self.rng.choice(best).expect("a game that is not over has a move");
        self.say(format!(
            "{} plays {}.",
            (self.play.side_name)(self.person.other()),
            spelled(&reply)
        ));
        self.played.push(reply);
    }

    fn show_position(&mut self) {
        self.say(format!("\n{}", draw(&self.board, |v| self.game.notes(&self.played, v))));
        let moves_left = self.moves_left();
        if !self.play.moves_matter {
            let lesson = "No move rules out another, so only the choice of side matters";
            self.say(format!("Legal moves left: {moves_left}. {lesson}."));
        }
        if moves_left == 0 {
            let result = match self.value() {
                Value::Win => "You win",
                Value::Draw => "Draw",
                Value::Loss => "You lose",
            };
            self.say(format!("{result}: {}.", self.game.why_over(&self.played)));
            self.is_over = true;
        }
    }

    pub fn outlook(&mut self) -> &'static str {
        match self.value() {
            Value::Win => "With best play you win",
            Value::Draw => "With best play it is a draw",
            Value::Loss => "With best play you lose",
        }
    }

    pub fn value(&mut self) -> Value {
        self.game.prospect(&self.played).value(self.person)
    }

    fn moves_left(&mut self) -> u8 {
        self.game.prospect(&self.played).moves_left
    }

    fn form_of_a_move(&self) -> &'static str {
        if self.play.vertices_in_a_move == 1 { "a vertex" } else { "two vertices" }
    }

    fn say(&mut self, line: String) {
        self.output += &line;
        self.output.push('\n');
    }
}

fn spelled(vertices: &Move) -> String {
    vertices.iter().join(" ")
}
