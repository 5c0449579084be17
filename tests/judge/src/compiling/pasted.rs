//! Builds one file alone, as its online judge does.

use super::cache::{BuildFolder, Cache};
use super::file_compiler::FileCompiler;
use super::submission::Submission;
use super::toolchain::Toolchain;
use super::{atcoder, codeforces};
use crate::definition::game::Site;
use anyhow::{Result, ensure};

const ONE_FILE: &str = "a submission is one file, so its judge has no other: copy what it needs \
    into it, a module as mod NAME { ... }";

/// What an executable is built for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Verdict,
    Benchmark,
}

impl Purpose {
    /// AtCoder's link-time optimisation takes nearly all of a build's time, and changes a program's
    /// speed less than another machine does.
    fn lto_flag(self) -> Option<&'static str> {
        match self {
            Self::Verdict => None,
            Self::Benchmark => Some("-Clto"),
        }
    }
}

/// For people to read.
pub fn editions(site: Site) -> &'static str {
    match site {
        Site::AtCoder => "edition 2024",
        Site::Codeforces => "edition 2024 or else 2021",
    }
}

/// The error has the compiler's messages.
pub fn build(
    submission: &Submission,
    site: Site,
    purpose: Purpose,
    toolchain: &Toolchain,
    cache: &Cache,
) -> Result<BuildFolder> {
    ensure_it_can_be_submitted(submission, site)?;
    let build = cache.new_build()?;
    let compiler = FileCompiler::new(submission, site, toolchain, &build)?;
    let mut compilation = match site {
        Site::AtCoder => atcoder::compile(compiler, purpose.lto_flag(), cache)?,
        Site::Codeforces => codeforces::compile(&compiler)?,
    };
    if compilation.wants_another_file {
        compilation.add_hint(ONE_FILE);
    }
    if submission.has_undecoded_bytes {
        compilation.add_hint("the file is not UTF-8, so some of it was misread: save it as UTF-8");
    }
    compilation.ensure_built(&submission.name)?;
    Ok(build)
}

fn ensure_it_can_be_submitted(submission: &Submission, site: Site) -> Result<()> {
    let (most_bytes, rule) = match site {
        Site::AtCoder => (512 << 10, "AtCoder refuses more than 512 KiB of source"),
        Site::Codeforces => (64 << 10, "Codeforces refuses more than 64 KB of source"),
    };
    let bytes = submission.text.len();
    ensure!(bytes <= most_bytes, "{} has {bytes} bytes, and {rule}", submission.name);
    Ok(())
}
