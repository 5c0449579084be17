//! How bad input is reported: one line on stderr, and status 1.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process;

/// The line that the user sees.
#[derive(Debug)]
pub struct Error(pub(crate) String);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn followed_by(self, remark: impl Display) -> Self {
        Self(format!("{self}{remark}"))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

pub fn exit_with(error: Error) -> ! {
    // Unlike `eprintln!`, this cannot panic.
    let _ = writeln!(io::stderr(), "error: {error}");
    process::exit(1)
}
