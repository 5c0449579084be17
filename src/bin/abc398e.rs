//! ABC398E, Tree Game (interactive): <https://atcoder.jp/contests/abc398/tasks/abc398_e>
//!
//! A graph has no odd cycle exactly when it has a 2-colouring, and a tree has only one, up to
//! swapping the colours. So the legal moves are the missing edges between its two sides:
//!
//! ```text
//!     1   3   5      3 * 2 pairs - 4 tree edges = 2 moves,
//!      \ / \ /       namely 1 4 and 2 5
//!       2   4
//! ```
//!
//! No move makes another one illegal, so all of them get played, in whatever order. Go first if
//! their number is odd, and second if it is even. O(N^2 log N) time, O(N^2) memory.
//!
//! On AtCoder, choose "Rust (rustc 1.89.0)".

use itertools::Itertools;
use proconio::input;
use proconio::source::{RuntimeReadable, Source};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, Write};
use std::ops::{Range, RangeInclusive};

const MAX_VERTICES: u32 = 2_000;
const HOW_TO_PLAY: &str = r#"this problem is interactive: reply "i j" in turn, and "-1 -1" to end"#;

fn main() {
    play().unwrap_or_else(|error| quit(error));
}

fn play() -> Result<()> {
    let (mut input, mut edges) = (Input::default(), Vec::new());
    let n = input.tree(2..=MAX_VERTICES, &mut edges)?;
    let side = two_colouring(&edges);
    let mut moves = legal_moves(n, &edges, &side);

    say(if moves.len() % 2 == 1 { "First" } else { "Second" })?;
    loop {
        // It is our turn whenever an odd number of moves is left, so we never run out.
        if moves.len() % 2 == 1
            && let Some([i, j]) = moves.pop_first()
        {
            say(&format!("{i} {j}"))?;
        }
        let reply = read_move(&mut input, n).map_err(|error| format!("{error}; {HOW_TO_PLAY}"))?;
        let Some([i, j]) = reply else { return Ok(()) };
        if !moves.remove(&[i.min(j), i.max(j)]) {
            let across = side[i as usize] != side[j as usize];
            let fault = if across { "is already there" } else { "closes an odd cycle" };
            let line = input.lines_ended + 1;
            return Err(format!("line {line}: the edge {i} {j} {fault}; {HOW_TO_PLAY}").into());
        }
    }
}

/// For each vertex, whether it lies at an odd distance from vertex 1.
fn two_colouring(edges: &[Edge]) -> Vec<bool> {
    let neighbours = edges.iter().flat_map(|&[u, v]| [(u, v), (v, u)]).into_group_map();
    let mut side = vec![false; edges.len() + 2];
    let mut stack = vec![(0, 1)];
    while let Some((parent, vertex)) = stack.pop() {
        for &child in neighbours[&vertex].iter().filter(|&&neighbour| neighbour != parent) {
            side[child as usize] = !side[vertex as usize];
            stack.push((vertex, child));
        }
    }
    side
}

/// The missing edges `[i, j]` between the two sides, with i < j.
fn legal_moves(n: u32, edges: &[Edge], side: &[bool]) -> BTreeSet<Edge> {
    let pairs = (1..=n).tuple_combinations().map(|(i, j)| [i, j]);
    let across = pairs.filter(|&[i, j]| side[i as usize] != side[j as usize]);
    let mut moves = BTreeSet::from_iter(across);
    for &[u, v] in edges {
        moves.remove(&[u.min(v), u.max(v)]);
    }
    moves
}

/// The judge's next move, or `None` for `-1 -1`.
fn read_move(input: &mut Input, n: u32) -> Result<Option<Edge>> {
    let vertices = 1..=n;
    let vertex_or_end = |token: &str| match token {
        "-1" => Some(None),
        _ => decimal(token).filter(|vertex| vertices.contains(vertex)).map(Some),
    };
    input! { from &mut *input, first: with Token(vertex_or_end) }
    match first.ok_or_else(|| input.expected(&format!("a vertex from 1 to {n} or -1")))? {
        Some(i) => Ok(Some([i, input.number("a vertex", vertices)?])),
        None => {
            input! { from &mut *input, second: with Token(vertex_or_end) }
            second.filter(Option::is_none).ok_or_else(|| input.expected("a second -1"))?;
            Ok(None)
        }
    }
}

/// The judge answers only what it has seen, so every line is flushed.
fn say(line: &str) -> Result<()> {
    writeln!(io::stdout(), "{line}")?;
    Ok(io::stdout().flush()?)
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
