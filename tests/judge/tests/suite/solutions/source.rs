//! Under cargo, a solution runs once and gets the input's own tokens.

use crate::common::forms::CLEAN;
use crate::common::{Outcome, With, example, lines};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

fn echo(argument: &str) -> Command {
    static ECHO: LazyLock<PathBuf> = LazyLock::new(|| example("echo"));
    Command::new(&*ECHO).with(|it| it.arg(argument))
}

#[test]
fn the_tokens_are_those_of_the_input() {
    let single_vertices = ("cf1110g", "3/1/N/2/2 1/WN/1/N", "");
    for (problem, input, _) in CLEAN.into_iter().chain([single_vertices]) {
        let tokens = Outcome::success(&input.replace(' ', "/"));
        assert_eq!(Outcome::of(echo(problem), lines(input)), tokens);
    }
}

#[test]
fn cases_that_a_solution_leaves_unread_are_checked_but_not_left_over() {
    assert_eq!(Outcome::of(echo("nothing"), lines("2/1/N/1/N")), Outcome::success("unread"));
    let Outcome { status, stdout, stderr } = Outcome::of(echo("nothing"), lines("2/1/N/1/B"));
    assert!(status == Some(1) && stdout == "unread\n" && stderr.contains("(case 2)"), "{stderr}");
}
