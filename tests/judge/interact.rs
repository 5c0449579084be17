//! `cargo judge interact`: the ABC398E judge on stdin and stdout, after testlib's conventions.

use crate::dialogue::{self, Break};
use crate::games::abc398e::{GAME, referee};
use crate::games::{Foul, trees};
use crate::text;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::sync_channel;
use std::time::Duration;

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const MALFORMED: u8 = 2;
pub const JUDGE_FAILED: u8 = 3;

pub fn run(input: Option<&Path>, output: Option<&Path>, seed: u64, wait: Duration) -> Result<u8> {
    let (rng, at_terminal) = (&mut Rng::with_seed(seed), io::stdin().is_terminal());
    let boards = match input {
        Some(file) => text::read_file(&GAME, file)?,
        None => {
            // A person at a terminal wants a game of a few moves.
            let n = rng.usize(if at_terminal { 4..=8 } else { GAME.sizes.clone() });
            vec![trees::random(n, rng).shuffled(rng)]
        }
    };
    // A longer game could fill the pipe to a program that does not read, and hang the judge.
    ensure!(GAME.sizes.contains(&boards[0].size()), "the problem allows at most 100 vertices");
    let create = |file| File::create(file).with_context(|| text::path(file));
    let record = output.map(create).transpose()?;

    // A thread reads, because the tools that start an interactor set no timeout and close no pipe.
    let (sender, lines) = sync_channel(0);
    let read_line = || dialogue::read_line(&mut io::stdin().lock());
    std::thread::spawn(move || while sender.send(read_line()).is_ok() {});
    let wait = if at_terminal { Duration::MAX } else { wait };
    let next_line = || lines.recv_timeout(wait).unwrap_or(Err(Break::Silence));

    let mut referee = referee::all(&boards[0], seed).pop().context("no opponent")?;
    let game = dialogue::play(&mut *referee, &(GAME.write)(&boards), io::stdout(), next_line);
    record.map(|mut file| file.write_all(game.transcript.as_bytes())).transpose()?;
    let (status, message) = match game.result {
        Ok(()) => (ACCEPTED, "ok: the program won".into()),
        Err(reason @ Break::Foul(Foul::Wrong(_))) => {
            (WRONG_ANSWER, format!("wrong answer: {reason}"))
        }
        Err(Break::Silence) => {
            (WRONG_ANSWER, format!("wrong answer: {}, or a crash", Break::Silence))
        }
        Err(reason) => (MALFORMED, format!("wrong output format: {reason}")),
    };
    writeln!(io::stderr(), "{message} (seed {seed})")?;
    Ok(status)
}
