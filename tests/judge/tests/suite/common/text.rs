//! Ways to write down an input, and to pick from an output.

/// `"2/1 2"` stands for two lines.
pub fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
}

/// The rest of the line that starts with `label`.
#[track_caller]
pub fn line_after<'a>(label: &str, text: &'a str) -> &'a str {
    let rest = text.lines().find_map(|line| line.strip_prefix(label));
    rest.unwrap_or_else(|| panic!("no {label} in {text}")).trim_start()
}
