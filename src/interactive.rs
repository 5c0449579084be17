//! Stands between the ABC398E solution and the judge, and passes on only legal moves.

use crate::components::{Components, Edge, Vertex};
use crate::error::{Error, Result, exit_with};
use crate::formats::{Problem, Validator};
use crate::replay::Replay;
use proconio::source::Source;
use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, StdinLock, Write};
use std::rc::Rc;

const HOW_TO_PLAY: &str =
    r#"; this problem is interactive: reply "i j" in turn, and "-1 -1" to end"#;

/// Lets `play` play one game on stdin and stdout, and ends the process.
pub fn play_validated(play: impl FnOnce(&mut Judge, &mut Overheard) -> io::Result<()>) -> ! {
    let mut output = Overheard::default();
    exit_with(Judge::new(output.clone()).and_then(|mut judge| Ok(play(&mut judge, &mut output)?)))
}

/// Stdout, with a copy of what was written: the solution's moves use up edges too.
#[derive(Clone, Default)]
pub struct Overheard(Rc<RefCell<Vec<u8>>>);

impl Overheard {
    /// The moves since the last call.
    fn take_moves(&self) -> Vec<Edge> {
        let said = self.0.take();
        let said = String::from_utf8_lossy(&said);
        let vertices: Vec<Vertex> = said.split_whitespace().flat_map(str::parse).collect();
        vertices.as_chunks().0.to_vec()
    }
}

impl Write for Overheard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write_all(bytes)?;
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// The judge's tokens: the tree, and then each move as soon as it has been checked.
pub struct Judge {
    tree: Replay,
    solution: Overheard,
    /// Two vertices share a component if an edge between them would close an odd cycle.
    sides: Components,
    edges: HashSet<Edge>,
    /// The latest move, and how many of its two tokens the solution has yet to read.
    latest: [String; 2],
    unread: usize,
}

impl Judge {
    fn new(solution: Overheard) -> Result<Self> {
        let mut validator = Validator::new(Problem::Abc398e, io::stdin())?;
        validator.next_case()?;
        // v + n stands for "the side opposite v".
        let n = validator.case.size();
        let mut sides = Components::default();
        sides.reset(2 * n);
        for &[u, v] in &validator.case.edges {
            sides.join(u, v + n);
            sides.join(v, u + n);
        }
        let edges = validator.case.edges.iter().copied().collect();
        let tree = Replay::new(validator);
        Ok(Self { tree, solution, sides, edges, latest: Default::default(), unread: 0 })
    }

    fn read_move(&mut self) -> Result<[String; 2]> {
        self.edges.extend(self.solution.take_moves());
        let validator = &mut self.tree.validator;
        validator.tokens.next()?;
        let Some([i, j]) = validator.judges_move()? else {
            return Ok(["-1", "-1"].map(Into::into));
        };
        let fault = if self.sides.find(i) == self.sides.find(j) {
            "closes an odd cycle"
        } else if self.edges.contains(&[i, j]) || self.edges.contains(&[j, i]) {
            "is already there"
        } else {
            self.edges.insert([i, j]);
            return Ok([i, j].map(|vertex| vertex.to_string()));
        };
        Err(Error(format!("line {}: the edge {i} {j} {fault}", validator.tokens.line())))
    }
}

impl Source<StdinLock<'static>> for Judge {
    fn next_token(&mut self) -> Option<&str> {
        if !self.tree.is_empty() {
            return self.tree.next_token();
        }
        if self.unread == 0 {
            // A `Source` cannot return an error. The solution has flushed all that it said.
            match self.read_move() {
                Ok(tokens) => self.latest = tokens,
                Err(error) => exit_with(Err(error.followed_by(HOW_TO_PLAY))),
            }
            self.unread = 2;
        }
        self.unread -= 1;
        Some(&self.latest[1 - self.unread])
    }

    fn is_empty(&mut self) -> bool {
        false
    }
}
