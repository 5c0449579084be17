//! `interact`: the ABC398E judge on stdin and stdout, after testlib's conventions.

use super::arguments::{any_seed, seconds};
use crate::definition::reading::{from_file, next_board};
use crate::interactive::dialogue::{Dialogue, Line, read_line};
use crate::interactive::records;
use crate::interactive::referee::{Opponent, ProtocolError, Referee};
use crate::problems::{self, abc398e::GAME};
use crate::project::checkout::judge_command;
use crate::run::background;
use crate::show::terminal::note;
use crate::tree::board::Board;
use crate::tree::shapes::random;
use anyhow::{Result, anyhow, bail, ensure};
use fastrand::Rng;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

pub const JUDGE_FAILED: u8 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// A file that starts with the tree [default: a random tree]
    input: Option<PathBuf>,
    /// A file for the transcript: a new one, an empty one, or an earlier transcript
    output: Option<PathBuf>,
    /// Passed by some tools, and ignored
    answer: Option<PathBuf>,
    /// A file for the verdict, on the same terms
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

struct TestlibVerdict {
    status: u8,
    label: &'static str,
    in_xml: &'static str,
}

const ACCEPTED: TestlibVerdict = TestlibVerdict { status: 0, label: "ok", in_xml: "accepted" };
const WRONG: TestlibVerdict =
    TestlibVerdict { status: 1, label: "wrong answer", in_xml: "wrong-answer" };
const MALFORMED: TestlibVerdict =
    TestlibVerdict { status: 2, label: "wrong output format", in_xml: "presentation-error" };
const FAILED: TestlibVerdict =
    TestlibVerdict { status: JUDGE_FAILED, label: "error", in_xml: "fail" };

pub fn run(options: &Options) -> Result<u8> {
    for file in options.output.iter().chain(&options.report) {
        records::ensure_replaceable(file).map_err(|refusal| {
            anyhow!("{refusal}; to judge your program, use {} test {}", judge_command(), GAME.name)
        })?;
    }
    let seed = options.seed.unwrap_or_else(any_seed);
    let (verdict, reason) = play(options, seed).unwrap_or_else(|why| (FAILED, format!("{why:#}")));
    let message = records::with_seed(&reason, seed);
    let report = match options.appes {
        Some(_) => records::xml(verdict.in_xml, &message),
        None => message.clone(),
    };
    save(&options.report, &format!("{report}\n"))?;
    let shown = if verdict.status == JUDGE_FAILED { reason } else { message };
    writeln!(io::stderr(), "{}: {shown}", verdict.label)?;
    Ok(verdict.status)
}

fn play(options: &Options, seed: u64) -> Result<(TestlibVerdict, String)> {
    let at_terminal = io::stdin().is_terminal();
    let pointer = |name| format!("to play by hand, run {} play {name}", judge_command());
    if let Some(word) = options.input.as_ref().filter(|word| !word.exists())
        && let Some(game) = problems::named(&word.to_string_lossy())
    {
        bail!("interact takes a file, not a problem; {}", pointer(game.name));
    }
    if at_terminal {
        note(&format!("this is the bare protocol for programs; {}", pointer(GAME.name)));
    }
    let board = board(options, seed, at_terminal)?;
    // A longer game could fill the pipe to a program that does not read, and hang the judge.
    ensure!(GAME.sizes.contains(&board.size()), "the problem allows at most 100 vertices");
    // A file that cannot be written should fail before the game, not after it.
    for file in options.output.iter().chain(&options.report) {
        records::clear(file)?;
    }

    let lines = lines_of_stdin()?;
    let patience = if at_terminal { Duration::MAX } else { options.time_limit };
    let next_line = &mut |latest_answer: Instant| {
        let left = patience.checked_sub(latest_answer.elapsed()).ok_or(ProtocolError::Timeout)?;
        lines.recv_timeout(left).unwrap_or(Err(ProtocolError::Timeout))
    };
    let referee = Referee::new(&board, Opponent::Random, seed);
    let (dialogue, result) = Dialogue::play(referee, io::stdout(), next_line);
    save(&options.output, &dialogue.transcript)?;

    let Err(error) = result else {
        return Ok((ACCEPTED, "the program won".into()));
    };
    let mut reason = dialogue.reason(&error);
    let is_silent = dialogue.answers == 0 && !dialogue.ends_in_blank_lines();
    if matches!(error, ProtocolError::Timeout) && is_silent {
        reason += ", or a crash; in Rust, #[fastout] cannot flush";
    }
    let is_wrong = matches!(error, ProtocolError::Wrong(_) | ProtocolError::Timeout);
    Ok((if is_wrong { WRONG } else { MALFORMED }, reason))
}

fn board(options: &Options, seed: u64, at_terminal: bool) -> Result<Board> {
    if let Some(file) = &options.input {
        return from_file(&GAME, file, next_board);
    }
    let rng = &mut Rng::with_seed(seed);
    // A person at a terminal wants a game of a few moves.
    let n = rng.usize(if at_terminal { 4..=8 } else { GAME.sizes.clone() });
    Ok(random(n, rng).shuffled(rng))
}

/// A thread reads, because the tools that start an interactor set no timeout and close no pipe.
fn lines_of_stdin() -> Result<Receiver<Line>> {
    let (sender, lines) = sync_channel(0);
    background::start(move || while sender.send(read_line(&mut io::stdin().lock())).is_ok() {})?;
    Ok(lines)
}

fn save(file: &Option<PathBuf>, text: &str) -> Result<()> {
    file.as_ref().map_or(Ok(()), |file| records::save(file, text))
}
