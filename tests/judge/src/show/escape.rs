//! Makes text from outside safe to print.

/// False for what a terminal would obey or hide instead of showing.
fn is_printable(c: char) -> bool {
    // Only after a letter does `escape_debug` let a combining mark through.
    c.is_ascii_graphic() || format!("a{c}").escape_debug().count() == 2
}

pub fn printable(text: &str) -> String {
    let show = |c: char| if is_printable(c) { c.into() } else { c.escape_debug().to_string() };
    text.chars().map(show).collect()
}

/// The start of a text, in quotes.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    format!("{start:?}{}", if start == text { "" } else { "..." })
}
