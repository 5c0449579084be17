//! The inputs that `test` runs: the samples, every small board, and the shapes.

use super::input::Input;
use crate::game::definition::Game;
use crate::game::reading::Reader;
use crate::game::shape::Shape;
use crate::project::surroundings::{SampleFile, Surroundings};
use crate::show::shell;
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;

const LARGEST_SEARCHED: usize = 10;

/// A group of inputs. They are made when their turn comes, as all together are large.
pub enum Stage {
    File(SampleFile),
    SmallBoards { n: usize, seed: u64 },
    Generated { shape: &'static Shape, n: usize, seed: u64 },
}

impl Stage {
    pub fn all(game: &Game, surroundings: &Surroundings, seed: u64) -> Result<Vec<Self>> {
        let mut stages = surroundings.samples(game)?.into_iter().map(Self::File).collect_vec();
        for n in *game.sizes.start()..=LARGEST_SEARCHED {
            stages.push(Self::SmallBoards { n, seed });
        }
        let largest = *game.sizes.end();
        let mut seeds = Rng::with_seed(seed);
        let sizes = [12, 16, 22, 100, 1000, largest].into_iter().filter(|&n| n <= largest).dedup();
        for (n, shape) in sizes.flat_map(|n| [n - 1, n]).cartesian_product(game.shapes()) {
            stages.push(Self::Generated { shape, n, seed: seeds.u64(..1_000_000) });
        }
        Ok(stages)
    }

    /// Where the inputs come from. For a generated one, that is the command that prints it.
    pub fn origin(&self, game: &Game, judge_command: &str) -> String {
        match self {
            Self::File(SampleFile::OnDisk(path)) => shell::path(path),
            Self::File(SampleFile::BuiltIn { path, .. }) => {
                format!("the sample {}", path.display())
            }
            Self::SmallBoards { n, .. } => format!("the trees of {n} vertices"),
            Self::Generated { shape, n, seed } => {
                format!("{judge_command} gen {} {} {n} --seed {seed}", game.name, shape.name)
            }
        }
    }

    /// A file's boards are rewritten in the problem's exact format.
    pub fn inputs(&self, game: &Game) -> Result<Vec<Input>> {
        let reader = match self {
            Self::File(SampleFile::OnDisk(path)) => Reader::file(game, path)?,
            Self::File(SampleFile::BuiltIn { bytes, .. }) => Reader::new(game, *bytes)?,
            &Self::SmallBoards { n, seed } => return Ok(small_inputs(game, n, seed)),
            &Self::Generated { shape, n, seed } => {
                return Ok(vec![Input::new(game, shape.generate(n, seed))]);
            }
        };
        Ok(vec![Input::new(game, reader.all()?)])
    }
}

/// All boards of n vertices, in as few inputs as the problem allows.
fn small_inputs(game: &Game, n: usize, seed: u64) -> Vec<Input> {
    let solved = game.small_boards(n, &mut Rng::with_seed(seed));
    let cases_per_input = game.most_cases.min(game.sizes.end() / n);
    let mut inputs = Vec::new();
    for cases in solved.chunks(cases_per_input) {
        let (boards, expected) = cases.iter().cloned().unzip();
        inputs.push(Input::with_answers(game, boards, expected));
    }
    inputs
}
