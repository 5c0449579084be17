//! Codeforces' build: a bare `rustc -O` in either edition, with no crates.

use super::compilation::Compilation;
use super::file_compiler::FileCompiler;
use crate::show::escape::printable;
use anyhow::Result;

const NO_PROGRAM: &str = "error: #![crate_type] makes the file a library, which cannot be run: \
    remove that attribute";
const READING_WITH_STD: &str = "In the place of input! and its use lines, read like this:
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let n: usize = tokens.next().unwrap().parse().unwrap();
    let s: Vec<char> = tokens.next().unwrap().chars().collect();";

pub fn compile(compiler: &FileCompiler) -> Result<Compilation> {
    let in_edition =
        |edition| compiler.compile(&[edition, "-O", "--cfg=ONLINE_JUDGE"].map(Into::into));
    let mut compilation = in_edition("--edition=2024")?;
    if !compilation.is_built {
        let in_2021 = in_edition("--edition=2021")?;
        if in_2021.is_built || distance(&in_2021) < distance(&compilation) {
            compilation = in_2021;
        }
    }
    // On AtCoder, cargo overrules the attribute.
    if compilation.is_built && compiler.makes_a_library()? {
        compilation.refuse(NO_PROGRAM);
    }
    if let Some(hint) = hint_on_crates(&compilation) {
        compilation.add_hint(&hint);
    }
    Ok(compilation)
}

/// How far a file is from compiling. Errors of syntax weigh most: the wrong edition causes them,
/// and they hide the mistakes that the user must mend.
fn distance(compilation: &Compilation) -> (usize, usize) {
    let of_syntax = compilation.errors.iter().filter(|error| error.code.is_none()).count();
    (of_syntax, compilation.errors.len())
}

fn hint_on_crates(compilation: &Compilation) -> Option<String> {
    let (name, cure) = if compilation.missing_crates().any(|name| name == "proconio") {
        ("proconio", READING_WITH_STD)
    } else {
        (compilation.missing_crates().next()?, "Use only std")
    };
    Some(format!("Codeforces has no crates, so it has no {}. {cure}", printable(name)))
}
