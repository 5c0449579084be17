//! How a source file is run, by its extension.

use std::path::Path;

pub enum Language {
    Compiled,
    /// With the words that come before the file in its command.
    Interpreted(&'static str),
}

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_string_lossy().to_lowercase().as_str() {
            "c" | "cc" | "cpp" | "cxx" | "c++" | "cs" | "d" | "go" | "hs" | "java" | "kt"
            | "nim" | "pas" | "rs" | "ts" => Self::Compiled,
            "py" => Self::Interpreted(if cfg!(windows) { "py" } else { "python3" }),
            "js" | "cjs" | "mjs" => Self::Interpreted("node"),
            "jl" => Self::Interpreted("julia"),
            "lua" => Self::Interpreted("lua"),
            "php" => Self::Interpreted("php"),
            "pl" => Self::Interpreted("perl"),
            "rb" => Self::Interpreted("ruby"),
            "sh" => Self::Interpreted("sh"),
            "jar" => Self::Interpreted("java -jar"),
            _ => return None,
        })
    }
}
