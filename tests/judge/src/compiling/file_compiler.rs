//! Compiles a copy of the file, and refuses what builds here but would not on an online judge.

use super::cache::{BuildFolder, EXECUTABLE};
use super::compilation::Compilation;
use super::environment::{self, Variables};
use super::submission::Submission;
use super::toolchain::{INSTALL, OF_THE_JUDGES, Toolchain};
use crate::definition::game::Site;
use crate::show::shell;
use anyhow::{Context, Result};
use escargot::format::diagnostic::Diagnostic;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const COPY: &str = "main.rs";
/// Where rustc lists the files that it has read.
const DEP_INFO: &str = "main.d";
const NEWER_ITEM: &str = "clippy::incompatible_msrv";

pub struct FileCompiler<'a> {
    pub toolchain: &'a Toolchain,
    pub build: &'a BuildFolder,
    pub variables: Variables,
    /// The flag that makes messages and panics call the copy by the original's name.
    renaming: String,
}

impl<'a> FileCompiler<'a> {
    pub fn new(
        file: &Submission,
        site: Site,
        toolchain: &'a Toolchain,
        build: &'a BuildFolder,
    ) -> Result<Self> {
        build.write(COPY, &file.text)?;
        // rustc splits the flag at its last equals sign.
        let renaming = format!("--remap-path-prefix={COPY}={}", file.name.replace('=', r"\u{3d}"));
        Ok(Self {
            toolchain,
            build,
            variables: environment::of_rustc(site, build.folder()),
            renaming,
        })
    }

    /// A file that does not compile is no error here: the compilation has its messages.
    pub fn compile(&self, flags: &[OsString]) -> Result<Compilation> {
        let mut rustc = self.command(&self.toolchain.rustc(), flags);
        rustc.arg(format!("--emit=link={EXECUTABLE},dep-info={DEP_INFO}"));
        rustc.args(self.toolchain.stack_flag()).arg("-Cstrip=debuginfo");
        let output = output_of(rustc)?;

        let mut compilation = Compilation::new(output.status.success());
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => compilation.add_diagnostic(&diagnostic),
                Err(_) => compilation.add_text(line),
            }
        }
        if let Some(file) = self.second_source_file() {
            compilation.refuse(&format!("error: it reads {file}"));
            compilation.wants_another_file = true;
        }
        if compilation.is_built && !self.toolchain.is_the_judges() {
            self.refuse_newer_items(flags, &mut compilation)?;
        }
        Ok(compilation)
    }

    /// Whether the file's `#![crate_type]` asks for something else than an executable.
    pub fn makes_a_library(&self) -> Result<bool> {
        let mut rustc = self.command(&self.toolchain.rustc(), &[]);
        rustc.arg("--print=file-names");
        let output = output_of(rustc)?;
        let names = String::from_utf8_lossy(&output.stdout);
        Ok(names
            .lines()
            .filter_map(|name| Path::new(name).extension())
            .any(|it| it != EXE_EXTENSION))
    }

    /// The list is a makefile, with a line `FILE:` for each. A failed build may leave none.
    fn second_source_file(&self) -> Option<String> {
        let list = fs::read(self.build.folder().join(DEP_INFO)).ok()?;
        let list = String::from_utf8_lossy(&list);
        let rules = list.lines().filter(|line| !line.starts_with('#'));
        rules.filter_map(|rule| rule.strip_suffix(':')).find(|&file| file != COPY).map(Into::into)
    }

    /// Clippy knows since when each item of std is stable. Nothing else that it says counts.
    fn refuse_newer_items(&self, flags: &[OsString], compilation: &mut Compilation) -> Result<()> {
        let Some(clippy) = self.toolchain.clippy() else { return Ok(()) };
        self.build.write("clippy.toml", &format!("msrv = \"{OF_THE_JUDGES}\"\n"))?;
        let mut clippy = self.command(&clippy, flags);
        clippy.env("CLIPPY_CONF_DIR", self.build.folder());
        clippy.args(["--emit=metadata", "--cap-lints=allow", "--force-warn", NEWER_ITEM]);
        let output = output_of(clippy)?;

        for line in String::from_utf8_lossy(&output.stderr).lines() {
            if let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(line)
                && diagnostic.code.is_some_and(|it| it.code == NEWER_ITEM)
            {
                compilation.refuse(&diagnostic.rendered.unwrap_or_default());
            }
        }
        if !compilation.is_built {
            compilation.add_hint(&format!(
                "the judges' Rust {OF_THE_JUDGES} lacks what is stable only since a later version. \
                 If your file brings its own item of that name, build with their Rust: {INSTALL}"
            ));
        }
        Ok(())
    }

    fn command(&self, compiler: &Path, flags: &[OsString]) -> Command {
        let mut command = Command::new(compiler);
        command.current_dir(self.build.folder()).env_clear().envs(self.variables.clone());
        command.args([COPY, "--error-format=json", &self.renaming]).args(flags);
        command
    }
}

fn output_of(mut command: Command) -> Result<Output> {
    command.output().with_context(|| format!("cannot start {}", shell::word(command.get_program())))
}
