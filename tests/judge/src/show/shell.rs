//! Words for a command that the user can paste into this platform's shell.

use super::escape::{is_printable, printable};
use std::ffi::OsStr;
use std::path::Path;

pub fn word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    if cfg!(windows) {
        for_windows(&word.to_string_lossy())
    } else {
        for_unix(word.as_encoded_bytes())
    }
}

/// Relative to the current folder, if it lies inside.
pub fn path(path: &Path) -> String {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let short = inside.filter(|path| *path != Path::new("")).unwrap_or(path);
    let looks_like_a_flag = short.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_a_flag { word(Path::new(".").join(short)) } else { word(short) }
}

fn needs_no_quotes(text: &str, also_plain: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:+".contains(c) || also_plain.contains(c);
    !text.is_empty() && !text.starts_with('=') && text.chars().all(is_plain)
}

fn for_unix(bytes: &[u8]) -> String {
    match str::from_utf8(bytes).ok().filter(|text| text.chars().all(is_printable)) {
        Some(text) if needs_no_quotes(text, "=,@%") => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        // In this form, the shell turns escapes back into bytes.
        None => format!("$'{}'", bytes.escape_ascii()),
    }
}

/// Double quotes, which cmd and PowerShell both know. Backslashes count double before a quote.
fn for_windows(text: &str) -> String {
    if needs_no_quotes(text, "=\\") {
        return printable(text);
    }
    let doubled = |piece: &str| {
        let backslashes = piece.len() - piece.trim_end_matches('\\').len();
        printable(piece) + &"\\".repeat(backslashes)
    };
    format!("\"{}\"", text.split('"').map(doubled).collect::<Vec<_>>().join("\"\""))
}

#[cfg(test)]
mod tests {
    use super::for_windows;

    /// The rules are those of Microsoft's C runtime. The suite runs the Unix form in a real shell.
    #[test]
    fn windows_gets_double_quotes() {
        for (text, quoted) in [
            (r"target\judge\failure.in", r"target\judge\failure.in"),
            (r"C:\My Files\a.exe", r#""C:\My Files\a.exe""#),
            (r"My Files\", r#""My Files\\""#),
            (r#"print("a")"#, r#""print(""a"")""#),
            ("it's", r#""it's""#),
            ("", r#""""#),
        ] {
            assert_eq!(for_windows(text), quoted);
        }
    }
}
