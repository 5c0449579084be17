//! Reads an input that a user supplies, token by token.

use super::board::Board;
use anyhow::{Error, Result, anyhow, ensure};
use std::ops::RangeInclusive;

pub struct Scanner<'a> {
    text: &'a str,
    latest: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, latest: "", rest: text }
    }

    pub fn token(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        (self.latest, self.rest) =
            rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.latest
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.token().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.expected(&format!("{what} from {} to {}", range.start(), range.end()))
        })
    }

    pub fn tree(&mut self, sizes: RangeInclusive<usize>) -> Result<Board> {
        let n = self.number("a number of vertices", sizes)?;
        let mut vertex = || self.number("a vertex", 1..=n);
        let board = Board::new((1..n).map(|_| Ok([vertex()?, vertex()?])).collect::<Result<_>>()?);
        ensure!(
            board.rooted(1).order.len() == n,
            "line {}: not a tree: the edges have a loop, a repeat or a cycle",
            self.line()
        );
        Ok(board)
    }

    pub fn finish(&mut self) -> Result<()> {
        if self.token().is_empty() { Ok(()) } else { Err(self.expected("the end of the input")) }
    }

    /// The complaint about the latest token.
    pub fn expected(&self, what: &str) -> Error {
        match self.latest {
            "" => anyhow!("expected {what}, found the end of the input"),
            token => anyhow!("line {}: expected {what}, found {}", self.line(), quoted(token)),
        }
    }

    fn line(&self) -> usize {
        let read = &self.text[..self.text.len() - self.rest.len()];
        1 + read.matches(['\n', '\r']).count() - read.matches("\r\n").count()
    }
}

/// The start of a text from outside, escaped.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    format!("{start:?}{}", if start == text { "" } else { "..." })
}
