//! Says what to do about a command that does not start.

use super::language::SourceKind;
use crate::show::shell;
use anyhow::{Error, anyhow};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;

/// `ERROR_BAD_EXE_FORMAT` and `ENOEXEC`, for which Rust has no `ErrorKind`.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

pub fn advice(command: &[OsString], error: &io::Error) -> Error {
    let program = Path::new(&command[0]);
    let tip = tip(program, error).map(|tip| format!("; {tip}")).unwrap_or_default();
    anyhow!("cannot start {program:?}: {error}{tip}")
}

fn tip(program: &Path, error: &io::Error) -> Option<String> {
    let text = program.to_string_lossy();
    let first_word = text.split_once(' ').map(|(first, _)| Path::new(first));
    // A missing path may hold a space too, but then its first word is neither a name nor a file.
    let is_command = |first: &Path| first.components().count() == 1 || first.is_file();
    if !program.exists() && first_word.is_some_and(is_command) {
        return Some("drop the quotes around the command, as no shell splits it into words".into());
    }
    Some(match SourceKind::of(program) {
        Some(SourceKind::Compiled) if program.extension() == Some("rs".as_ref()) => {
            "compile it first, or name it without the --".into()
        }
        Some(SourceKind::Compiled) => {
            "compile it first, and give the command that runs the result".into()
        }
        Some(SourceKind::Interpreted(by)) => {
            format!("name the interpreter: -- {by} {}", shell::word(program))
        }
        _ if !program.is_file() => return None,
        _ if error.kind() == ErrorKind::NotFound && program.components().count() == 1 => {
            format!(
                "for the file in this folder, write {}",
                shell::word(Path::new(".").join(program))
            )
        }
        // chmod is no cure if its file system or its interpreter is the cause.
        _ if error.kind() == ErrorKind::PermissionDenied && lacks_the_executable_bit(program) => {
            "make it executable with chmod +x".into()
        }
        _ if error.kind() == ErrorKind::NotFound => "its #! line names no program".into(),
        _ if error.raw_os_error() == Some(NOT_A_PROGRAM) => {
            "if it is a script, name its interpreter before it".into()
        }
        _ => return None,
    })
}

#[cfg(unix)]
fn lacks_the_executable_bit(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|it| it.permissions().mode() & 0o100 == 0)
}

#[cfg(not(unix))]
fn lacks_the_executable_bit(_: &Path) -> bool {
    false
}
