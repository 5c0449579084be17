//! Words for a command that the user can paste into this platform's shell: on Windows, PowerShell.

use os_display::Quotable;
use std::ffi::OsStr;
use std::path::Path;

pub fn word(word: impl AsRef<OsStr>) -> String {
    word.as_ref().maybe_quote().to_string()
}

/// Relative to the current folder, if it lies inside.
pub fn path(path: &Path) -> String {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let short = inside.filter(|path| *path != Path::new("")).unwrap_or(path);
    let looks_like_a_flag = short.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_a_flag { word(Path::new(".").join(short)) } else { word(short) }
}
