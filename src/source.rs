//! Stdin as a proconio `Source`. It checks a whole case, or a whole move of the judge's, when the
//! solution asks for its first token.

use crate::components::{Edge, Vertex};
use crate::error::Result;
use crate::formats::{Problem, Validator};
use crate::graph::Graph;
use crate::output::Output;
use proconio::source::Source;
use std::io::StdinLock;

const HOW_TO_PLAY: &str =
    r#"; this problem is interactive: reply "i j" in turn, and "-1 -1" to end"#;

/// Stdin and stdout for a solution. Bad input ends the process with one line and status 1.
pub fn validated(problem: Problem) -> (ValidatedSource, Output) {
    let output = Output::new();
    (ValidatedSource::new(problem, &output), output)
}

/// The input's tokens, written afresh. Keeping the numbers takes less memory than keeping their
/// text, and a solution never meets a spelling that it cannot read.
pub struct ValidatedSource {
    validator: Validator,
    output: Output,
    next: Token,
    digits: itoa::Buffer,
    /// Only in ABC398E, once the tree has been read.
    graph: Option<Graph>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    NumberOfCases,
    Size,
    /// An index into the ends of all the edges.
    EdgeEnd(usize),
    Colours,
    MoveStart,
    /// `None` for the second half of `-1 -1`.
    MoveEnd(Option<Vertex>),
    Nothing,
}

impl ValidatedSource {
    fn new(problem: Problem, output: &Output) -> Self {
        Self {
            validator: output.or_exit(Validator::stdin(problem)),
            output: output.share(),
            next: if problem == Problem::Cf1110g { Token::NumberOfCases } else { Token::Size },
            digits: itoa::Buffer::new(),
            graph: None,
        }
    }

    fn read_case(&mut self) -> Result<()> {
        self.validator.next_case()?;
        match self.validator.problem {
            // Left-over text may mean that N is wrong, so it gets no answer.
            Problem::Agc014d => self.validator.finish()?,
            Problem::Cf1110g => {}
            Problem::Abc398e => {
                self.graph = Some(Graph::new(&self.validator.case));
                self.output.start_copying();
            }
        }
        Ok(())
    }

    /// `None` for `-1 -1`.
    fn read_move(&mut self) -> Result<Option<Edge>> {
        let graph = self.graph.as_mut().expect("the tree comes before the moves");
        graph.add_solutions_moves(&self.output.take_copy());
        self.validator.tokens.next()?;
        let Some(edge) = self.validator.judges_move()? else { return Ok(None) };
        graph.add_judges_move(edge, self.validator.tokens.line())?;
        Ok(Some(edge))
    }

    /// What follows when this many of the edges' ends have been handed over.
    fn after_ends(&self, count: usize) -> Token {
        if count < 2 * self.validator.case.edges.len() {
            return Token::EdgeEnd(count);
        }
        match self.validator.problem {
            Problem::Agc014d => Token::Nothing,
            Problem::Cf1110g => Token::Colours,
            Problem::Abc398e => Token::MoveStart,
        }
    }
}

impl Source<StdinLock<'static>> for ValidatedSource {
    fn next_token(&mut self) -> Option<&str> {
        Some(match self.next {
            Token::NumberOfCases => {
                self.next = Token::Size;
                self.digits.format(self.validator.cases())
            }
            Token::Size => {
                let checked = self.read_case();
                self.output.or_exit(checked);
                self.next = self.after_ends(0);
                self.digits.format(self.validator.case.size())
            }
            Token::EdgeEnd(index) => {
                self.next = self.after_ends(index + 1);
                self.digits.format(self.validator.case.edges.as_flattened()[index])
            }
            Token::Colours => {
                self.next =
                    if self.validator.has_next_case() { Token::Size } else { Token::Nothing };
                &self.validator.case.colours
            }
            Token::MoveStart => {
                let checked = self.read_move().map_err(|error| error.followed_by(HOW_TO_PLAY));
                let edge = self.output.or_exit(checked);
                self.next = Token::MoveEnd(edge.map(|[_, j]| j));
                edge.map_or("-1", |[i, _]| self.digits.format(i))
            }
            Token::MoveEnd(j) => {
                self.next = if j.is_some() { Token::MoveStart } else { Token::Nothing };
                j.map_or("-1", |j| self.digits.format(j))
            }
            Token::Nothing => return None,
        })
    }

    fn is_empty(&mut self) -> bool {
        self.next == Token::Nothing
    }
}

/// Left-over text is refused only now, so that CF1110G's last case still gets its answer.
impl Drop for ValidatedSource {
    fn drop(&mut self) {
        // After the interactive game, looking for more would mean waiting.
        if self.validator.problem != Problem::Abc398e && !std::thread::panicking() {
            self.output.or_exit(self.validator.finish());
        }
    }
}
