//! The ways in which people save and type an input.

use super::text::utf16;

/// Problem, input and answer: from the official samples, and from the sample `own-first-move`.
pub const CLEAN: [(&str, &str, &str); 3] = [
    ("agc014d", "6/1 2/2 3/3 4/2 5/5 6", "Second"),
    ("cf1110g", "2/4/1 2/1 3/1 4/NNNW/5/1 2/2 3/3 4/4 5/NNNNN", "White/Draw"),
    ("abc398e", "6/1 2/2 3/3 4/4 5/4 6/2 5/-1 -1", "First/1 4/2 6"),
];

/// Puts `prefix` before each number that has no sign.
fn with_prefix(clean: &str, prefix: &str) -> String {
    let mut text = String::new();
    for token in clean.split_inclusive([' ', '\n']) {
        if token.starts_with(|c: char| c.is_ascii_digit()) {
            text += prefix;
        }
        text += token;
    }
    text
}

pub fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let turned = |line: &str| line.rsplit(' ').collect::<Vec<_>>().join(" ") + "\n";
    let windows = clean.replace('\n', "\r\n");
    let no_break = clean.replace(' ', "\u{A0}").replace('\n', "\u{202F}\n");
    vec![
        ("clean", clean.into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n\n \n")).into()),
        ("tabs and indentation", clean.replace(' ', "\t").replace('\n', " \n    ").into()),
        ("one line", clean.replace('\n', " ").into()),
        ("UTF-8 mark", format!("\u{FEFF}{clean}").into()),
        ("UTF-16 LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&no_break, u16::to_be_bytes)),
        ("lower case", clean.to_lowercase().into()),
        ("edges turned round", clean.lines().map(turned).collect::<String>().into()),
        (
            "vertical tabs and form feeds",
            clean.replace(' ', "\u{B}").replace('\n', "\u{C}\n").into(),
        ),
        ("marks between tokens", clean.replace('\n', "\n\u{FEFF}").into()),
        ("a final Ctrl-Z", format!("{windows}\u{1A}").into()),
        ("Ctrl-Z for the final newline", format!("{}\u{1A}", clean.trim_end()).into()),
        ("plus signs", with_prefix(clean, "+").into()),
        ("leading zeros", with_prefix(clean, "000000000000").into()),
        ("CRLF", windows.into()),
        ("no-break spaces", no_break.into()),
    ]
}
