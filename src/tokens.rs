//! Splits a stream into tokens as it arrives, and knows the line that each stands on.

use crate::error::{Error, Result};
use encoding_rs::{Decoder, UTF_8};
use std::io::Read;
use std::ops::{Range, RangeInclusive};

const BLOCK_SIZE: usize = 1 << 16;
/// How much longer than expected a token may grow. A longer one may have no end.
const MOST_SURPLUS: usize = 1 << 20;
/// Old Windows tools end a file with it.
const CTRL_Z: char = '\u{1A}';

pub struct Tokens {
    source: Box<dyn Read>,
    block: Vec<u8>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    /// What has arrived, from somewhere before the latest token.
    text: String,
    latest: Range<usize>,
    line: usize,
}

impl Tokens {
    pub fn new(source: Box<dyn Read>) -> Self {
        let decoder = Some(UTF_8.new_decoder()); // It follows a byte order mark.
        let block = vec![0; BLOCK_SIZE];
        Self { source, block, decoder, text: String::new(), latest: 0..0, line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn latest(&self) -> &str {
        &self.text[self.latest.clone()]
    }

    /// The next token, which is empty at the end of the input.
    pub fn next(&mut self) -> Result<&str> {
        self.next_of_length(0)
    }

    /// The same, for a token that may rightly be long.
    pub fn next_of_length(&mut self, expected_length: usize) -> Result<&str> {
        self.skip_blanks()?;
        loop {
            // Plain letters, such as a colour string's, need no decoding.
            let rest = self.text[self.latest.end..].bytes();
            self.latest.end += rest.take_while(u8::is_ascii_graphic).count();
            let rest = &self.text[self.latest.end..];
            let length = rest.find(|c| is_blank(c) || c == CTRL_Z);
            self.latest.end += length.unwrap_or(rest.len());
            if self.latest.len() > expected_length + MOST_SURPLUS {
                return Err(self.expected("a shorter word or number"));
            }
            if length.is_some() || !self.refill()? {
                break;
            }
        }
        if self.latest.is_empty() && self.text[self.latest.end..].starts_with(CTRL_Z) {
            self.read_ctrl_z()?;
        }
        Ok(self.latest())
    }

    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        match self.plain_number(&range) {
            Some(number) => Ok(number),
            None => self.any_number(what, range),
        }
    }

    #[cold]
    fn any_number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        match self.next()?.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.expected(&format!("{what} from {} to {}", range.start(), range.end()))),
        }
    }

    /// The fast path: one blank, up to eight digits and another blank, all of which have arrived.
    /// It looks at each byte once, where `next` and `parse` decode characters and look twice.
    #[inline(always)]
    fn plain_number(&mut self, range: &RangeInclusive<u32>) -> Option<u32> {
        let window: &[u8; 10] = self.text.as_bytes()[self.latest.end..].first_chunk()?;
        let [blank @ (b' ' | b'\n'), ref digits @ ..] = *window else { return None };
        let mut number = 0;
        for (length, byte) in digits.iter().enumerate() {
            if byte.is_ascii_digit() {
                number = number * 10 + u32::from(byte - b'0');
            } else if length > 0 && byte.is_ascii_whitespace() && range.contains(&number) {
                let start = self.latest.end + 1;
                self.latest = start..start + length;
                self.line += usize::from(blank == b'\n');
                return Some(number);
            } else {
                break;
            }
        }
        None
    }

    /// Whether a letter comes next, on the same line. It waits for no input.
    pub fn is_followed_by_letter(&self) -> bool {
        let rest = &self.text[self.latest.end..];
        let on_line = rest.trim_start_matches(|c| is_blank(c) && c != '\r' && c != '\n');
        on_line.starts_with(char::is_alphabetic)
    }

    /// The complaint about the latest token.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let token = self.latest();
        if token.is_empty() {
            return Error(format!("expected {what}, found the end of the input"));
        }
        let start: String = token.chars().take(20).collect();
        let found = if start.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            "bytes that are not text".into()
        } else {
            format!("{start:?}{}", if start == token { "" } else { "..." })
        };
        Error(format!("line {}: expected {what}, found {found}", self.line))
    }

    /// Counts the lines on the way, which end in LF, CRLF or CR.
    fn skip_blanks(&mut self) -> Result<()> {
        let mut after_cr = false;
        loop {
            self.latest.start = self.latest.end;
            match self.text[self.latest.end..].chars().next() {
                Some(blank) if is_blank(blank) => {
                    self.line += usize::from(blank == '\r' || blank == '\n' && !after_cr);
                    self.latest.end += blank.len_utf8();
                    after_cr = blank == '\r';
                }
                None if self.refill()? => {}
                _ => return Ok(()),
            }
        }
    }

    /// Only blanks may follow it.
    fn read_ctrl_z(&mut self) -> Result<()> {
        let line = self.line;
        self.latest.end += CTRL_Z.len_utf8();
        self.skip_blanks()?;
        if self.latest.end < self.text.len() {
            return Err(Error(format!("line {line}: found a Ctrl-Z before the end of the input")));
        }
        Ok(())
    }

    /// Drops the text before the latest token and appends a block. False if the source had ended.
    fn refill(&mut self) -> Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let size = self.source.read(&mut self.block);
        let size = size.map_err(|error| Error(format!("cannot read: {error}")))?;
        self.text.drain(..self.latest.start);
        self.latest = 0..self.latest.len();
        // With this much room, the decoder takes the whole block.
        self.text.reserve(decoder.max_utf8_buffer_length(size).unwrap_or_default());
        let _ = decoder.decode_to_string(&self.block[..size], &mut self.text, size == 0);
        if size == 0 {
            self.decoder = None;
        }
        Ok(true)
    }
}

/// Joining two files leaves a byte order mark in the middle.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}
