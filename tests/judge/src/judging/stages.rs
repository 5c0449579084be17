//! The inputs that `test` runs: the samples, every small board, and the shapes.

use super::input::Input;
use crate::game::definition::Game;
use crate::game::reading::Reader;
use crate::game::recipe::Recipe;
use crate::project::surroundings::{SampleFile, Surroundings};
use crate::show::shell;
use crate::tree::order::Order;
use anyhow::Result;
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::path::Path;

const LARGEST_SEARCHED: usize = 10;

/// A group of inputs. They are made when their turn comes, as all together are large.
pub enum Stage {
    File(SampleFile),
    SmallBoards { n: usize, seed: u64 },
    Generated(Recipe),
}

impl Stage {
    pub fn all(game: &Game, surroundings: &Surroundings, seed: u64) -> Result<Vec<Self>> {
        let mut stages = surroundings.samples(game)?.into_iter().map(Self::File).collect_vec();
        for n in *game.sizes.start()..=LARGEST_SEARCHED {
            stages.push(Self::SmallBoards { n, seed });
        }
        stages.extend(recipes(game, seed)?.into_iter().map(Self::Generated));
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
            Self::Generated(recipe) => {
                let arguments = recipe.arguments();
                format!("{judge_command} gen {} {arguments} --seed {}", game.name, recipe.seed)
            }
        }
    }

    /// A few words that tell the stage from the others.
    pub fn title(&self) -> String {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into();
        match self {
            Self::File(SampleFile::OnDisk(path)) => stem(path),
            Self::File(SampleFile::BuiltIn { path, .. }) => stem(path),
            Self::SmallBoards { n, .. } => format!("small {n}"),
            Self::Generated(recipe) => recipe.arguments().replace("--order ", ""),
        }
    }

    /// A file's boards are rewritten in the problem's exact format.
    pub fn inputs(&self, game: &Game) -> Result<Vec<Input>> {
        let reader = match self {
            Self::File(SampleFile::OnDisk(path)) => Reader::file(game, path)?,
            Self::File(SampleFile::BuiltIn { bytes, .. }) => Reader::new(game, *bytes)?,
            &Self::SmallBoards { n, seed } => return Ok(small_inputs(game, n, seed)),
            Self::Generated(recipe) => return Ok(vec![Input::generated(game, recipe)]),
        };
        Ok(vec![Input::new(game, reader.all()?)])
    }
}

/// The smallest come first, because their failures are the quickest to find and to shrink.
pub fn recipes(game: &Game, seed: u64) -> Result<Vec<Recipe>> {
    let mut seeds = Rng::with_seed(seed);
    let mut recipes = Vec::new();
    let mut add = |shape, n, order, copies| {
        recipes.push(Recipe { shape, n, order, copies, seed: seeds.u64(..1_000_000) });
    };
    let largest = *game.sizes.end();
    let sizes = [11, 12, 15, 16, 21, 22, 99, 100, 999, 1000].into_iter().filter(|&n| n <= largest);
    for (n, shape) in iproduct!(sizes, game.shapes()) {
        add(shape, n, Order::Shuffled, 1);
    }
    for (name, &order) in iproduct!(["path", "star", "binary", "random"], Order::UNSHUFFLED) {
        add(game.shape(name)?, 30, order, 1);
    }
    for series in game.series {
        let shapes: Vec<_> = match series.shapes {
            Some(names) => names.iter().map(|name| game.shape(name)).try_collect()?,
            None => game.shapes().collect(),
        };
        for (shape, n, &order) in iproduct!(shapes, series.sizes.clone(), series.orders) {
            add(shape, n, order, series.copies);
        }
    }
    recipes.sort_by_key(|recipe| recipe.n * recipe.copies);
    Ok(recipes)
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
