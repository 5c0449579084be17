//! Hands each valid case to a solution, as an input of its own.

use crate::error::{Result, exit_with};
use crate::formats::{Problem, Validator};
use proconio::source::Source;
use std::io::{self, BufWriter, IsTerminal, StdinLock, StdoutLock, Write};

type Output = BufWriter<StdoutLock<'static>>;

/// Calls `solve` on each case of stdin up to the first bad one, and ends the process.
pub fn solve_validated(
    problem: Problem,
    solve: impl Fn(&mut Replay, &mut Output) -> io::Result<()>,
) -> ! {
    let mut output = BufWriter::new(io::stdout().lock());
    let solved = each_case(problem, |replay| solve(replay, &mut output));
    let flushed = output.flush();
    exit_with(solved.and(flushed.map_err(Into::into)))
}

fn each_case(problem: Problem, mut solve: impl FnMut(&mut Replay) -> io::Result<()>) -> Result<()> {
    let mut replay = Replay::new(Validator::new(problem, io::stdin())?);
    // At a terminal, looking for left-over text would wait for Ctrl-D.
    let finish = |replay: &mut Replay| match io::stdin().is_terminal() {
        true => Ok(()),
        false => replay.validator.finish(),
    };
    if problem == Problem::Cf1110g {
        while replay.validator.next_case()?.is_some() {
            replay.next = Part::NumberOfCases;
            solve(&mut replay)?;
        }
        finish(&mut replay)
    } else {
        // Left-over text may mean that N is wrong, so it gets no answer.
        replay.validator.next_case()?;
        finish(&mut replay)?;
        Ok(solve(&mut replay)?)
    }
}

/// The tokens of the validator's latest case, written afresh. Keeping the numbers takes less
/// memory than keeping their text, and a solution never meets a spelling that it cannot read.
pub struct Replay {
    pub(crate) validator: Validator,
    next: Part,
    digits: itoa::Buffer,
    /// The two-digit table, "00" to "99". Small vertices then need no formatting, and their equal
    /// width spares the solution's parser a mispredicted branch, which shows on many small cases.
    two_digits: [String; 100],
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    NumberOfCases,
    Size,
    /// An index into the edges' ends. The colours follow the last one.
    End(usize),
}

impl Replay {
    pub(crate) fn new(validator: Validator) -> Self {
        let two_digits = std::array::from_fn(|number| format!("{number:02}"));
        Self { validator, next: Part::Size, digits: itoa::Buffer::new(), two_digits }
    }
}

impl Source<StdinLock<'static>> for Replay {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let case = &self.validator.case;
        match self.next {
            Part::NumberOfCases => {
                self.next = Part::Size;
                Some("1")
            }
            Part::Size => {
                self.next = Part::End(0);
                Some(spell(&mut self.digits, case.size()))
            }
            Part::End(index) => {
                self.next = Part::End(index + 1);
                match case.edges.as_flattened().get(index) {
                    Some(&small @ ..100) => Some(&self.two_digits[small as usize]),
                    Some(&vertex) => Some(spell(&mut self.digits, vertex)),
                    None => Some(&case.colours),
                }
            }
        }
    }

    fn is_empty(&mut self) -> bool {
        let case = &self.validator.case;
        self.next == Part::End(2 * case.edges.len() + usize::from(!case.colours.is_empty()))
    }
}

/// Out of line, so that the short path through `next_token` stays short.
#[inline(never)]
fn spell(digits: &mut itoa::Buffer, number: u32) -> &str {
    digits.format(number)
}
