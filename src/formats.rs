//! The three input formats. Their sizes are generous: no contest's limit is enforced here.

use crate::components::{Components, Edge};
use crate::error::Result;
use crate::tokens::Tokens;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Agc014d,
    Cf1110g,
    Abc398e,
}

/// A tree that has passed every check.
#[derive(Default)]
pub struct Case {
    pub edges: Vec<Edge>,
    /// `W` or `N` for each vertex in CF1110G, and otherwise empty.
    pub colours: String,
}

impl Case {
    pub(crate) fn size(&self) -> u32 {
        self.edges.len() as u32 + 1
    }

    /// For CF1110G, which allows no such board: all is white, or a path of three is.
    pub fn is_game_over(&self) -> bool {
        let whites = self.colours.bytes().filter(|&letter| letter == b'W').count();
        whites == self.colours.len() || whites >= 3 && has_white_three(self)
    }
}

/// Reads an input case by case, in memory that does not grow with their number.
pub struct Validator {
    pub(crate) problem: Problem,
    pub(crate) tokens: Tokens,
    pub(crate) case: Case,
    cases: u32,
    cases_read: u32,
    components: Components,
    is_typed: bool,
}

impl Validator {
    pub fn new(problem: Problem, source: impl Read + 'static) -> Result<Self> {
        let mut tokens = Tokens::new(Box::new(source));
        let cases = match problem {
            Problem::Cf1110g => tokens.number("a number of cases", 1..=100_000_000)?,
            Problem::Agc014d | Problem::Abc398e => 1,
        };
        Ok(Self {
            problem,
            tokens,
            case: Case::default(),
            cases,
            cases_read: 0,
            components: Components::default(),
            is_typed: false,
        })
    }

    pub fn stdin(problem: Problem) -> Result<Self> {
        Ok(Self { is_typed: io::stdin().is_terminal(), ..Self::new(problem, io::stdin())? })
    }

    /// How many cases the input announces.
    pub fn cases(&self) -> u32 {
        self.cases
    }

    pub fn has_next_case(&self) -> bool {
        self.cases_read < self.cases
    }

    /// `None` after the last case.
    pub fn next_case(&mut self) -> Result<Option<&Case>> {
        if !self.has_next_case() {
            return Ok(None);
        }
        self.cases_read += 1;
        match self.problem {
            Problem::Agc014d => self.tree(2..=10_000_000)?,
            Problem::Abc398e => self.tree(2..=2_000)?,
            Problem::Cf1110g => self
                .tree(1..=10_000_000)
                .and_then(|()| self.colours())
                .and_then(|()| self.game_is_not_over())
                .map_err(|error| error.followed_by(format!(" (case {})", self.cases_read)))?,
        }
        Ok(Some(&self.case))
    }

    /// Checks the rest of the input: the unread cases, and then nothing, or for ABC398E any of the
    /// judge's moves. At a terminal it checks nothing, because it would wait for Ctrl-D.
    pub fn finish(&mut self) -> Result<()> {
        if self.is_typed {
            return Ok(());
        }
        while self.next_case()?.is_some() {}
        while !self.tokens.next()?.is_empty() {
            if self.problem != Problem::Abc398e {
                return Err(self.tokens.expected("the end of the input"));
            }
            if self.judges_move()?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// The move that starts with the latest token, or `None` for `-1 -1`.
    pub(crate) fn judges_move(&mut self) -> Result<Option<Edge>> {
        if self.tokens.latest() == "-1" {
            return match self.tokens.next()? {
                "-1" => Ok(None),
                _ => Err(self.tokens.expected("a second -1")),
            };
        }
        let n = self.case.size();
        match self.tokens.latest().parse() {
            Ok(i) if (1..=n).contains(&i) => Ok(Some([i, self.tokens.number("a vertex", 1..=n)?])),
            _ => Err(self.tokens.expected(&format!("a vertex from 1 to {n} or -1"))),
        }
    }

    fn tree(&mut self, sizes: RangeInclusive<u32>) -> Result<()> {
        let n = self.tokens.number("a number of vertices", sizes)?;
        self.case.edges.clear();
        self.case.edges.reserve(n as usize - 1);
        for _ in 1..n {
            let u = self.tokens.number("a vertex", 1..=n)?;
            let v = self.tokens.number("a vertex", 1..=n)?;
            self.case.edges.push([u, v]);
        }
        self.components.check_tree(&self.case.edges)
    }

    fn colours(&mut self) -> Result<()> {
        let n = self.case.size() as usize;
        let colours = &mut self.case.colours;
        self.tokens.next_of_length(n)?.clone_into(colours);
        colours.make_ascii_uppercase();
        let length = colours.chars().count();
        if length != n {
            let error = self.tokens.expected(&format!("a colour string of length {n}"));
            let is_spaced = length < n && self.tokens.is_followed_by_letter();
            return Err(error.followed_by(if is_spaced {
                "; the letters take no spaces"
            } else {
                ""
            }));
        }
        if !colours.bytes().all(|letter| letter == b'W' || letter == b'N') {
            return Err(self.tokens.expected("only the letters W and N"));
        }
        Ok(())
    }

    fn game_is_not_over(&self) -> Result<()> {
        if self.case.is_game_over() {
            return Err(self.tokens.expected("at least one N and no white path of three"));
        }
        Ok(())
    }
}

/// Two white edges meet at the middle of such a path.
fn has_white_three(case: &Case) -> bool {
    let is_white = |&vertex: &u32| case.colours.as_bytes()[vertex as usize - 1] == b'W';
    let white_edges = case.edges.iter().filter(|edge| edge.iter().all(is_white));
    let mut on_white_edge = vec![false; case.colours.len() + 1];
    white_edges.flatten().any(|&end| std::mem::replace(&mut on_white_edge[end as usize], true))
}
