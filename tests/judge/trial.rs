//! `cargo judge test`: the samples, the small cases and the shapes, until one fails.

use crate::games::board::{Board, total_size};
use crate::games::{Answer, Game};
use crate::program::project_root;
use crate::shrink::shrink;
use crate::supervisor::Usage;
use crate::text;
use crate::verdict::{Contestant, Failure, Input, Verdict};
use anyhow::{Context, Result};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LARGEST_SEARCHED: usize = 10;
const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// A named group of inputs. They are made when their turn comes, as all together are large.
pub struct Stage {
    name: String,
    inputs: Box<dyn FnOnce() -> Result<Vec<Input>>>,
}

impl Stage {
    fn new(name: String, inputs: impl FnOnce() -> Result<Vec<Input>> + 'static) -> Self {
        Self { name, inputs: Box::new(inputs) }
    }

    /// The program gets the file's boards in the problem's own format.
    pub fn file(game: &'static Game, path: PathBuf) -> Self {
        Self::new(text::path(&path), move || {
            Ok(vec![Input::new(game, text::read_file(game, &path)?)])
        })
    }

    pub fn all(game: &'static Game, seed: u64) -> Result<Vec<Self>> {
        let folder = project_root().join("samples").join(game.name);
        let files = fs::read_dir(&folder).with_context(|| text::path(&folder))?;
        let files = files.flatten().map(|entry| entry.path()).sorted();
        let samples = files.filter(|path| path.extension().is_some_and(|end| end == "in"));
        let mut stages = samples.map(|path| Self::file(game, path)).collect_vec();

        for n in *game.sizes.start()..=LARGEST_SEARCHED {
            let name = format!("the trees of {n} vertices");
            stages.push(Self::new(name, move || Ok(small_inputs(game, n, seed))));
        }

        let (largest, mut seeds) = (*game.sizes.end(), Rng::with_seed(seed));
        let sizes = [12, 16, 22, 100, 1000, largest].into_iter().filter(|&n| n <= largest).dedup();
        for (n, shape) in sizes.flat_map(|n| [n - 1, n]).cartesian_product(game.shapes()) {
            let seed = seeds.u64(..1_000_000);
            let name = format!("cargo judge gen {} {} {n} --seed {seed}", game.name, shape.name);
            stages
                .push(Self::new(name, move || Ok(vec![Input::new(game, shape.generate(n, seed))])));
        }
        Ok(stages)
    }
}

/// All boards of n vertices, in as few inputs as the problem allows.
fn small_inputs(game: &Game, n: usize, seed: u64) -> Vec<Input> {
    let solved = game.small_boards(n, &mut Rng::with_seed(seed));
    let input = |cases: &[(Board, Answer)]| {
        let (boards, expected): (Vec<_>, _) = cases.iter().cloned().unzip();
        Input { text: (game.write)(&boards), boards, expected }
    };
    solved.chunks(game.most_cases.min(game.sizes.end() / n)).map(input).collect()
}

pub struct Rejection {
    pub input: Input,
    pub failure: Failure,
    /// Where the input came from, and how far it was shrunk.
    pub origin: String,
}

pub struct Outcome {
    pub inputs: usize,
    pub worst: Usage,
    pub rejection: Option<Rejection>,
}

pub fn run(contestant: &Contestant, stages: Vec<Stage>) -> Result<Outcome> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {wide_msg}")?;
    let bar = ProgressBar::new(stages.len() as u64).with_style(style);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut outcome = Outcome { inputs: 0, worst: Usage::default(), rejection: None };
    for stage in stages {
        bar.set_message(stage.name.clone());
        for input in (stage.inputs)()? {
            let attempt = contestant.attempt(&input)?;
            outcome.inputs += 1;
            outcome.worst = outcome.worst.or_worse(attempt.usage);
            if let Some(failure) = attempt.failure {
                bar.set_message("shrinking a failure");
                bar.force_draw();
                let rejection = Rejection { input, failure, origin: stage.name };
                return Ok(Outcome { rejection: Some(shrunk(contestant, rejection)?), ..outcome });
            }
        }
        bar.inc(1);
    }
    Ok(outcome)
}

/// The smallest input that could be found with the same verdict.
fn shrunk(contestant: &Contestant, mut best: Rejection) -> Result<Rejection> {
    let (game, verdict) = (contestant.game, best.failure.verdict);
    // An input at the very edge of the time limit would not fail again, so demand a margin.
    let mut patient = contestant.clone();
    if verdict == Verdict::TimeLimit {
        patient.limits.time = patient.limits.time.mul_f64(1.25);
    }
    let (original, deadline) = (total_size(&best.input.boards), Instant::now() + SHRINKING_TIME);
    let finished = shrink(best.input.boards.clone(), deadline, |boards| {
        let allowed = |board| (game.allows)(board) && board.size() >= *game.sizes.start();
        if !boards.iter().all(allowed) {
            return Ok(false);
        }
        let input = Input::new(game, boards.to_vec());
        let failure = patient.attempt(&input)?.failure;
        let Some(failure) = failure.filter(|failure| failure.verdict == verdict) else {
            return Ok(false);
        };
        (best.input, best.failure) = (input, failure);
        Ok(true)
    })?;
    let size = total_size(&best.input.boards);
    if size < original {
        best.origin += &format!(", shrunk from {original} vertices to {size}");
    }
    if !finished {
        best.origin += &format!(" (shrinking stopped after {SHRINKING_TIME:?})");
    }
    Ok(best)
}

impl Rejection {
    /// Returns the path of `failure.in`.
    pub fn save(&self, game: &Game, folder: &Path) -> Result<PathBuf> {
        let ([input, output], path) = (self.input.as_sample(game), folder.join("failure.in"));
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, input))
            .and_then(|()| fs::write(path.with_extension("out"), output))
            .with_context(|| format!("cannot save the failure in {}", text::path(folder)))?;
        Ok(path)
    }

    pub fn describe(&self) -> String {
        let Self { input, failure, origin } = self;
        let mut report = format!("{failure}\nfrom {origin}\n\n");
        if let Some(opponent) = failure.opponent {
            report +=
                &text::section(&format!("transcript (the judge {opponent})"), &failure.output);
            report += &text::section("winning side", input.expected[0]);
        } else {
            report += &text::section("input", &input.text);
            report += &text::section("expected", &input.expected.join("\n"));
            report += &text::section("actual", &failure.output);
        }
        if !failure.stderr.trim().is_empty() {
            report += &text::section("end of stderr", failure.stderr.trim());
        }
        report
    }
}
