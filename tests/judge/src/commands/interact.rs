//! `interact`: the ABC398E judge on stdin and stdout, after testlib's conventions.

use super::arguments::{any_seed, seconds};
use crate::game::dialogue::{self, Break};
use crate::game::reading::Reader;
use crate::game::referee::{Foul, Opponent};
use crate::problems::GAMES;
use crate::problems::abc398e::GAME;
use crate::project::surroundings::Surroundings;
use crate::show::escape::printable;
use crate::show::shell;
use crate::tree::board::Board;
use crate::tree::shapes::random;
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

pub const JUDGE_FAILED: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// A file that starts with the tree [default: a random tree]
    input: Option<PathBuf>,
    /// A file for the transcript
    output: Option<PathBuf>,
    /// Passed by some tools, and ignored
    answer: Option<PathBuf>,
    /// A file for the verdict
    report: Option<PathBuf>,
    /// Write the report as testlib's XML
    #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"], allow_hyphen_values = true)]
    #[arg(hide_possible_values = true)]
    appes: Option<String>,
    /// [default: a random one, shown with the verdict]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How long to wait for each line, except at a terminal
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    time_limit: Duration,
}

/// One of testlib's verdicts.
struct Outcome {
    status: u8,
    label: &'static str,
    in_xml: &'static str,
}

const ACCEPTED: Outcome = Outcome { status: 0, label: "ok", in_xml: "accepted" };
const WRONG: Outcome = Outcome { status: 1, label: "wrong answer", in_xml: "wrong-answer" };
const MALFORMED: Outcome =
    Outcome { status: 2, label: "wrong output format", in_xml: "presentation-error" };

pub fn run(options: &Options, surroundings: &Surroundings) -> Result<u8> {
    let seed = options.seed.unwrap_or_else(any_seed);
    let at_terminal = io::stdin().is_terminal();
    let pointer =
        |name| format!("to play by hand, run {} play {name}", surroundings.judge_command());
    if let Some(word) = options.input.as_ref().filter(|word| !word.exists())
        && let Some(game) = GAMES.into_iter().find(|game| word.as_os_str() == game.name)
    {
        bail!("interact takes a file, not a problem; {}", pointer(game.name));
    }
    if at_terminal {
        writeln!(
            io::stderr(),
            "note: this is the bare protocol for programs; {}",
            pointer(GAME.name)
        )?;
    }
    let boards = [board(options, seed, at_terminal)?];
    // A longer game could fill the pipe to a program that does not read, and hang the judge.
    ensure!(GAME.exceeded_by(&boards).is_none(), "the problem allows at most 100 vertices");
    // A file that cannot be written should fail before the game, not after it.
    save(&options.output, "")?;
    save(&options.report, "")?;

    let lines = lines_of_stdin();
    let patience = if at_terminal { Duration::MAX } else { options.time_limit };
    let interaction = GAME.interaction.as_ref().context("the problem is not interactive")?;
    let mut referee = (interaction.referee)(&boards[0], Opponent::Random, seed);
    let game = dialogue::play(&mut *referee, &(GAME.write)(&boards), io::stdout(), || {
        lines.recv_timeout(patience).unwrap_or(Err(Break::Silence))
    });
    save(&options.output, &game.transcript)?;

    let (outcome, reason) = match game.result {
        Ok(()) => (ACCEPTED, "the program won".into()),
        Err(reason @ Break::Foul(Foul::Wrong(_))) => (WRONG, reason.to_string()),
        Err(Break::Silence) => (WRONG, format!("{}, or a crash", Break::Silence)),
        Err(reason) => (MALFORMED, reason.to_string()),
    };
    let message = format!("{reason} (seed {seed})");
    let report = if options.appes.is_some() { xml(&outcome, &message) } else { message.clone() };
    save(&options.report, &format!("{report}\n"))?;
    writeln!(io::stderr(), "{}: {message}", outcome.label)?;
    Ok(outcome.status)
}

fn board(options: &Options, seed: u64, at_terminal: bool) -> Result<Board> {
    if let Some(file) = &options.input {
        return Reader::file(&GAME, file)?.first_board();
    }
    let rng = &mut Rng::with_seed(seed);
    // A person at a terminal wants a game of a few moves.
    let n = rng.usize(if at_terminal { 4..=8 } else { GAME.sizes.clone() });
    Ok(random(n, rng).shuffled(rng))
}

/// A thread reads, because the tools that start an interactor set no timeout and close no pipe.
fn lines_of_stdin() -> Receiver<Result<String, Break>> {
    let (sender, lines) = sync_channel(0);
    std::thread::spawn(
        move || {
            while sender.send(dialogue::read_line(&mut io::stdin().lock())).is_ok() {}
        },
    );
    lines
}

fn save(file: &Option<PathBuf>, text: &str) -> Result<()> {
    let Some(file) = file else { return Ok(()) };
    fs::write(file, text).with_context(|| shell::path(file))
}

/// Pure ASCII, so that it is valid in the encoding that testlib declares.
fn xml(outcome: &Outcome, message: &str) -> String {
    let mut xml = String::from(r#"<?xml version="1.0" encoding="windows-1251"?>"#);
    xml += &format!(r#"<result outcome = "{}">"#, outcome.in_xml);
    for c in printable(message).chars() {
        if c.is_ascii() && !"<>&".contains(c) {
            xml.push(c);
        } else {
            xml += &format!("&#{};", u32::from(c));
        }
    }
    xml + "</result>"
}
