//! How a source file is run, by its extension, and which language a command may run.

use std::ffi::OsString;
use std::path::Path;

/// The programs that run only their own language, without a version at the end of the name.
const RUNTIMES: [&str; 16] = [
    "bun", "deno", "dotnet", "java", "julia", "kotlin", "lua", "luajit", "mono", "node", "perl",
    "php", "py", "pypy", "python", "ruby",
];

/// Whether the command may run machine code, as from C or Rust. A shell script may start anything.
pub fn may_be_native(command: &[OsString]) -> bool {
    !command.iter().map(Path::new).any(|word| {
        let name = word.file_stem().unwrap_or_default().to_string_lossy();
        let is_runtime = RUNTIMES.contains(&name.trim_end_matches(|c: char| !c.is_alphabetic()));
        is_runtime
            || matches!(SourceKind::of(word), Some(SourceKind::Interpreted(by)) if by != "sh")
    })
}

pub enum SourceKind {
    Compiled,
    /// With the words that come before the file in its command.
    Interpreted(&'static str),
}

impl SourceKind {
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
