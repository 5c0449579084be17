//! CF1110G, Tree-Tac-Toe: <https://codeforces.com/problemset/problem/1110/G>
//!
//! Black never wins, as an extra stone never hurts White. A white vertex A is worth the same as
//! an uncoloured A with this gadget, where White takes A and Black has to answer at B:
//!
//! ```text
//!                                   C
//!                                  /
//!     ... --- A  =>  ... --- A -- B
//!          (white)                 \
//!                                   D
//! ```
//!
//! Call a vertex of degree 3 a fork. On the uncoloured tree, White wins exactly when
//! 1. a vertex has degree 4 or more, or
//! 2. a fork has two or more neighbours that are not leaves, or
//! 3. there are exactly two forks and the number of vertices is odd.
//!
//! O(n) time and memory; checking the input takes O(n log n).
//! On Codeforces, choose "Rust 1.89.0", in edition 2021 or 2024.

use proconio::input;
use proconio::source::{RuntimeReadable, Source};
use std::borrow::Cow;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, StdinLock, Write};
use std::iter::zip;
use std::ops::{Range, RangeInclusive};

const MAX_CASES: u32 = 100_000_000;
const MAX_VERTICES: u32 = 10_000_000;

fn main() {
    solve().unwrap_or_else(|error| quit(error));
}

fn solve() -> Result<()> {
    let (mut input, mut board) = (Input::default(), Board::default());
    // Dropping this on an error still prints the answers so far.
    let mut answers = BufWriter::new(io::stdout().lock());
    for case in 1..=input.number("a number of cases", 1..=MAX_CASES)? {
        board.read(&mut input).map_err(|error| format!("{error} (case {case})"))?;
        let answer = if board.white_wins() { "White\n" } else { "Draw\n" };
        answers.write_all(answer.as_bytes())?;
    }
    answers.flush()?;
    input.finish()
}

/// One case. The vectors keep their memory from case to case.
#[derive(Default)]
struct Board {
    edges: Vec<Edge>,
    /// The gadgets are counted, not built. There is one for each white vertex.
    gadgets: u32,
    /// With the gadgets, so a white vertex also counts its edge to B. 255 at most.
    degree: Vec<u8>,
    /// Room for `count_neighbours`.
    counts: Vec<u8>,
}

impl Board {
    fn white_wins(&mut self) -> bool {
        let (mut highest_degree, mut forks) = (0, 0);
        for &degree in &self.degree {
            highest_degree = highest_degree.max(degree);
            forks += u32::from(degree == 3);
        }
        // Each gadget adds B, C and D. B is a fork, but with two leaves it never meets rule 2.
        let vertices = self.edges.len() as u32 + 1 + 3 * self.gadgets;
        highest_degree >= 4 // Rule 1.
            || forks > 0 && self.has_fork_with_two_long_arms() // Rule 2.
            || forks + self.gadgets == 2 && vertices % 2 == 1 // Rule 3.
    }

    /// At most one of a fork's three neighbours is a leaf.
    fn has_fork_with_two_long_arms(&mut self) -> bool {
        count_neighbours(&self.edges, |vertex| self.degree[vertex] == 1, &mut self.counts);
        zip(&self.degree, &self.counts).any(|(&degree, &leaves)| degree == 3 && leaves <= 1)
    }

    fn read(&mut self, input: &mut Input) -> Result<()> {
        let n = input.tree(1..=MAX_VERTICES, &mut self.edges)?;
        // Until the tree's edges are added, the degree is 1 for a white vertex and 0 for the rest.
        let white = zeros(&mut self.degree, n as usize + 1);
        let colours = |letters: &str| {
            let (mut whites, mut uncoloured) = (0, 0);
            for (white, letter) in zip(&mut white[1..], letters.bytes()) {
                *white = u8::from(letter.eq_ignore_ascii_case(&b'W'));
                whites += u32::from(*white);
                uncoloured += u32::from(letter.eq_ignore_ascii_case(&b'N'));
            }
            Some((letters.len(), whites, whites + uncoloured))
        };
        input! { from &mut *input, counted: with Token(colours) }
        self.gadgets = match counted.filter(|&(length, ..)| length == n as usize) {
            Some((_, whites, valid)) if valid == n => whites,
            Some(_) => return Err(input.expected("only the letters W and N").into()),
            None => return Err(input.expected(&format!("a colour string of length {n}")).into()),
        };

        // The statement promises a game that is not over yet.
        let mut has_white_three = || {
            count_neighbours(&self.edges, |vertex| white[vertex] == 1, &mut self.counts);
            zip(&*white, &self.counts).any(|(&white, &whites)| white == 1 && whites >= 2)
        };
        if self.gadgets == n || self.gadgets >= 3 && has_white_three() {
            return Err(input.expected("at least one N and no white path of three").into());
        }

        let degree = &mut self.degree[..];
        for &vertex in self.edges.as_flattened() {
            degree[vertex as usize] = degree[vertex as usize].saturating_add(1);
        }
        Ok(())
    }
}

/// For each vertex, how many of its neighbours are marked (255 at most).
fn count_neighbours(edges: &[Edge], is_marked: impl Fn(usize) -> bool, counts: &mut Vec<u8>) {
    let counts = zeros(counts, edges.len() + 2);
    for [u, v] in edges.iter().map(|&[u, v]| [u as usize, v as usize]) {
        counts[u] = counts[u].saturating_add(is_marked(v).into());
        counts[v] = counts[v].saturating_add(is_marked(u).into());
    }
}

fn zeros(buffer: &mut Vec<u8>, length: usize) -> &mut [u8] {
    buffer.clear();
    buffer.resize(length, 0);
    buffer
}

// ---- Checked input. This block is the same in all three solutions. ----

/// Counted from 1, as in the input.
type Vertex = u32;
type Edge = [Vertex; 2];
/// The error is the line that the user sees.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn quit(error: impl std::fmt::Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {error}");
    std::process::exit(1)
}

/// Hands proconio the tokens of stdin block by block, as they arrive. Its own sources panic on
/// bad input, and either allocate for each line or wait for the end of the input.
#[derive(Default)]
struct Input {
    text: String,
    token: Range<usize>, // The latest one, in `text`.
    lines_ended: usize,
    block: Vec<u8>,
    undecoded: usize, // Bytes at the start of `block`, from a character that was cut in two.
    first_two_bytes: Vec<u8>,
    ended: bool,
    leader: Vec<Vertex>, // The tree check's union-find, kept from case to case.
}

impl Input {
    /// Reads a tree into `edges`, and returns its number of vertices.
    fn tree(&mut self, sizes: RangeInclusive<u32>, edges: &mut Vec<Edge>) -> Result<u32> {
        let n = self.number("a number of vertices", sizes)?;
        edges.resize(n as usize - 1, [0, 0]);
        for edge in edges.iter_mut() {
            *edge = [self.number("a vertex", 1..=n)?, self.number("a vertex", 1..=n)?];
        }
        self.leader.clear();
        self.leader.extend(0..n + 1);
        check_tree(edges, &mut self.leader).map(|()| n)
    }

    #[inline(always)]
    fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        input! { from &mut *self, number: with Token(decimal) }
        let (min, max) = range.into_inner();
        let in_range = number.filter(|number| (min..=max).contains(number));
        in_range.ok_or_else(move || self.expected(&format!("{what} from {min} to {max}")).into())
    }

    /// Refuses left-over text, except at a terminal, where looking for it would wait for Ctrl-D.
    #[allow(dead_code, reason = "an interactive game stops reading at its last move")]
    fn finish(mut self: &mut Self) -> Result<()> {
        if io::stdin().is_terminal() || self.is_empty() {
            return Ok(());
        }
        self.next_token();
        Err(self.expected("the end of the input").into())
    }

    #[cold]
    fn expected(&self, what: &str) -> String {
        let (line, token) = (self.lines_ended + 1, &self.text[self.token.clone()]);
        let found = match token.chars().take(20).collect::<String>() {
            _ if token.is_empty() => return format!("expected {what}, found the end of the input"),
            start if start.contains(['\0', '\u{FFFD}']) => "bytes that are not text".into(),
            start => format!("{start:?}{}", if start == token { "" } else { "..." }),
        };
        format!("line {line}: expected {what}, found {found}")
    }

    /// Any token, unless it is far longer than a letter for each vertex: it may have no end.
    #[cold]
    fn any_token(mut self: &mut Self) -> Option<&str> {
        let (mut more, longest) = (!self.is_empty(), self.leader.len() + 100);
        while more && self.token.len() < longest {
            let rest = &self.text.as_bytes()[self.token.end..];
            let length = rest.iter().position(u8::is_ascii_whitespace);
            self.token.end += length.unwrap_or(rest.len());
            more = length.is_none() && self.refill();
        }
        (1..longest).contains(&self.token.len()).then(|| &self.text[self.token.clone()])
    }

    /// Drops the text before the token and appends a block. False if the input had ended.
    fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        self.block.resize(1 << 16, 0);
        let fresh = &mut self.block[self.undecoded..];
        let size = io::stdin().read(fresh).unwrap_or_else(|e| quit(format!("cannot read: {e}")));
        self.first_two_bytes.extend(fresh[..size].iter().take(2 - self.first_two_bytes.len()));
        let end = self.undecoded + size;
        let (text, cut) = decode(&self.block[..end], &self.first_two_bytes);
        self.text.drain(..self.token.start);
        self.text += if size == 0 && cut > 0 { "\u{FFFD}" } else { &text };
        self.block.copy_within(end - cut..end, 0);
        (self.token, self.undecoded, self.ended) = (0..self.token.len(), cut, size == 0);
        true
    }
}

// For `&mut Input`, because proconio's own forwarding from a reference is not inlined.
impl Source<StdinLock<'static>> for &mut Input {
    /// The common case needs no loop: one blank, up to seven digits, and another blank.
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let rest = &self.text.as_bytes()[self.token.end..];
        if let Some(&[blank @ (b' ' | b'\n'), ref next @ ..]) = rest.first_chunk::<9>() {
            // Bit 4 is set in every digit and in no blank.
            let not_digits = !u64::from_le_bytes(*next) & 0x1010_1010_1010_1010;
            let (start, length) = (self.token.end + 1, not_digits.trailing_zeros() as usize / 8);
            if (1..8).contains(&length) && next[length].is_ascii_whitespace() {
                self.lines_ended += usize::from(blank == b'\n');
                self.token = start..start + length;
                return self.text.get(self.token.clone());
            }
        }
        self.any_token()
    }

    /// Skips blanks and counts lines, which end in LF, CRLF or CR.
    fn is_empty(&mut self) -> bool {
        let mut after_cr = false;
        loop {
            self.token.start = self.token.end;
            match self.text.as_bytes().get(self.token.end).copied() {
                Some(blank) if blank.is_ascii_whitespace() => {
                    self.lines_ended += usize::from(blank == b'\r' || blank == b'\n' && !after_cr);
                    (self.token.end, after_cr) = (self.token.end + 1, blank == b'\r');
                }
                None if self.refill() => {}
                next => return next.is_none(),
            }
        }
    }
}

/// Lets `input!` read one token with a parser that may say no.
struct Token<Parser>(Parser);

impl<T, Parser: FnOnce(&str) -> Option<T>> RuntimeReadable for Token<Parser> {
    type Output = Option<T>;
    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Option<T> {
        source.next_token().and_then(self.0)
    }
}

/// Up to nine digits. The common lengths avoid the loop, whose end keeps being mispredicted.
#[inline(always)]
fn decimal(token: &str) -> Option<u32> {
    let (bytes, length) = (token.as_bytes(), token.len());
    if let (Some(head), Some(tail), ..=8) = (bytes.first_chunk(), bytes.last_chunk(), length) {
        // Overlap the first and last four: a digit to a byte, zeros in front, none above 9.
        let values = |four: &[u8; 4]| u64::from(u32::from_le_bytes(*four) ^ 0x3030_3030);
        let digits = values(head) << (8 * (8 - length)) | values(tail) << 32;
        if (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xF0F0_F0F0_F0F0_F0F0 == 0 {
            let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
            let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
            return Some(fours as u32 * 10_000 + (fours >> 32) as u32);
        }
    }
    let digit = |index: usize| char::from(bytes[index]).to_digit(10);
    match length {
        1 | 2 => Some(digit(0)? * 10 * u32::from(length == 2) + digit(length - 1)?),
        3..=9 => (0..length).try_fold(0, |number, index| Some(number * 10 + digit(index)?)),
        _ => None,
    }
}

/// The text with plain blanks, and how many bytes at the end wait for the rest of their character.
fn decode<'a>(bytes: &'a [u8], byte_order_mark: &[u8]) -> (Cow<'a, str>, usize) {
    let (pairs, odd) = bytes.as_chunks();
    let utf16 = |unit: fn(_) -> _| Vec::from_iter(pairs.iter().copied().map(unit));
    let (text, cut) = match (byte_order_mark, str::from_utf8(bytes)) {
        ([0xFF, 0xFE], _) => (String::from_utf16_lossy(&utf16(u16::from_le_bytes)), odd.len()),
        ([0xFE, 0xFF], _) => (String::from_utf16_lossy(&utf16(u16::from_be_bytes)), odd.len()),
        (_, Ok(text)) if text.is_ascii() => return (text.into(), 0),
        _ => {
            let cut = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            (String::from_utf8_lossy(&bytes[..bytes.len() - cut]).into(), cut)
        }
    };
    (text.replace(|c: char| c == '\u{FEFF}' || c.is_whitespace() && !c.is_ascii(), " ").into(), cut)
}

/// n - 1 edges are a tree if each joins two components of a union-find.
fn check_tree(edges: &[Edge], leader: &mut [Vertex]) -> Result<()> {
    const BATCH: usize = 64;
    for batch in edges.chunks(BATCH) {
        // Loading a full batch ahead lets a large tree's cache misses overlap. Small ones skip it.
        let ahead = batch.as_flattened().iter().map(|&v| leader[leader[v as usize] as usize]);
        std::hint::black_box((batch.len() == BATCH).then(|| ahead.max()));
        for &[u, v] in batch {
            let (a, b) = (find(leader, u), find(leader, v));
            if a == b {
                let copies = edges.iter().filter(|&&edge| edge == [u, v] || edge == [v, u]).count();
                let fault = if copies > 1 { "is repeated" } else { "closes a cycle" };
                let fault = if u == v { "is a loop" } else { fault };
                return Err(format!("not a tree: the edge {u} {v} {fault}").into());
            }
            leader[a.min(b) as usize] = a.max(b);
        }
    }
    Ok(())
}

/// The leader of a vertex's component. Halves the path to it on the way.
fn find(leader: &mut [Vertex], mut vertex: Vertex) -> Vertex {
    loop {
        let above = leader[leader[vertex as usize] as usize];
        (leader[vertex as usize], vertex) = (above, above);
        if leader[vertex as usize] == vertex {
            return vertex;
        }
    }
}

// ---- End of the shared block. ----

/// Codeforces has no crates, so there this stands in for the little of proconio that is used.
#[cfg(not(feature = "cargo"))]
mod proconio {
    pub mod source {
        use std::io::BufRead;

        pub trait Source<R: BufRead> {
            fn next_token(&mut self) -> Option<&str>;
            #[allow(clippy::wrong_self_convention, reason = "proconio's signature")]
            fn is_empty(&mut self) -> bool;
        }

        pub trait RuntimeReadable {
            type Output;
            fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
        }
    }

    macro_rules! input {
        (from $source:expr, $name:ident: with $reader:expr) => {
            let $name = RuntimeReadable::read($reader, &mut $source);
        };
    }
    pub(crate) use input;
}
