//! The inputs that `test` runs, in their order: the samples, every small board, and the shapes.

use super::input::Input;
use crate::definition::game::Game;
use crate::definition::reading::{all_boards, from_bytes, from_file};
use crate::definition::recipe::{EVERY_SHAPE, Recipe, Series};
use crate::project::checkout::judge_command;
use crate::project::samples::{self, SampleFile};
use crate::show::shell;
use crate::show::terminal::{note, print};
use crate::tree::board::total_size;
use crate::tree::order::Order;
use anyhow::{Context, Result};
use fastrand::Rng;
use include_dir::Dir;
use itertools::{Itertools, iproduct};
use std::borrow::Cow;
use std::path::Path;
use std::sync::Mutex;

const LARGEST_SEARCHED: usize = 10;
const TINY: usize = 30;
const TINY_IN_EACH_ORDER: Series =
    Series::new(&["path", "star", "binary", "random"], TINY..=TINY, Order::UNSHUFFLED);
/// A few of the largest inputs come after this many others, so that a crash or a slow program
/// shows at once.
const BEFORE_THE_EARLY_ONES: usize = 40;

pub struct PlannedInput {
    /// Where it comes from. For a generated input, that is the command that prints it.
    pub origin: String,
    /// A few words that tell it from the others.
    pub title: String,
    content: Content,
}

enum Content {
    Ready(Input),
    /// Made when its turn comes, as all of these together are large.
    Generated(Recipe),
}

impl PlannedInput {
    pub fn all(game: &Game, built_in_samples: &'static Dir, seed: u64) -> Result<Vec<Self>> {
        let samples = samples::find(game.name, built_in_samples)?;
        let mut plan: Vec<_> = samples.iter().map(|it| Self::sample(game, it)).try_collect()?;
        for n in *game.sizes.start()..=LARGEST_SEARCHED {
            plan.extend(small_inputs(game, n, seed).into_iter().map(|input| Self {
                origin: format!("the trees of {n} vertices"),
                title: format!("small {n}"),
                content: Content::Ready(input),
            }));
        }
        let gen_command = format!("{} gen {}", judge_command(), game.name);
        plan.extend(recipes(game, seed)?.into_iter().map(|recipe| Self {
            origin: format!("{gen_command} {} --seed {}", recipe.arguments(), recipe.seed),
            title: recipe.arguments().replace("--order ", ""),
            content: Content::Generated(recipe),
        }));
        for (early, place) in game.early_inputs.iter().zip(BEFORE_THE_EARLY_ONES..) {
            let usual = plan.iter().rposition(|planned| match planned.content {
                Content::Generated(recipe) => early.is(&recipe),
                Content::Ready(_) => false,
            });
            let usual = usual.with_context(|| format!("no input is {early:?}"))?;
            plan[place..=usual].rotate_right(1);
        }
        Ok(plan)
    }

    /// A file's boards, rewritten in the problem's exact format.
    pub fn sample(game: &Game, SampleFile { path, built_in }: &SampleFile) -> Result<Self> {
        let (origin, boards) = match *built_in {
            Some(bytes) => (format!("the sample {}", path.display()), from_bytes(game, bytes)?),
            None => (shell::path(path), from_file(game, path, all_boards)?),
        };
        let input = Input::new(game, boards);
        if let Some(excess) = game.exceeded_by(total_size(&input.boards), input.boards.len()) {
            let remark = format!("{origin} exceeds the problem's constraints: {excess}");
            print(&format!("note: {remark}. A right program may fail on it.\n"))?;
        }
        if built_in.is_none() && has_other_answers(&path.with_extension("out"), &input) {
            note(&format!("the .out of {origin} is wrong; the judge expects the right answer"));
        }
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { origin, title, content: Content::Ready(input) })
    }

    pub fn input(&self, game: &Game) -> Cow<'_, Input> {
        // Making an input takes twice the memory of keeping it, so the jobs take turns.
        static MAKING: Mutex<()> = Mutex::new(());
        let _turn = MAKING.lock();
        match &self.content {
            Content::Ready(input) => Cow::Borrowed(input),
            Content::Generated(recipe) => Cow::Owned(Input::generated(game, recipe)),
        }
    }

    /// Whether each of its trees can be taken in at a glance.
    pub fn is_tiny(&self) -> bool {
        match &self.content {
            Content::Ready(input) => input.boards.iter().all(|board| board.size() <= TINY),
            Content::Generated(recipe) => recipe.n * recipe.copies <= TINY,
        }
    }
}

/// Numbers are left out of the comparison: they are ABC398E's moves, which may rightly differ.
fn has_other_answers(file: &Path, input: &Input) -> bool {
    let Ok(bytes) = std::fs::read(file) else { return false };
    let (text, _, is_no_text) = encoding_rs::UTF_8.decode(&bytes); // Follows a byte order mark.
    if is_no_text {
        return false; // Beside `a.in`, `a.out` may well be the program.
    }
    let words = text.split_whitespace().filter(|word| word.parse::<u32>().is_err());
    words.ne(input.expected.iter().copied())
}

/// The smallest come first, because their failures are the quickest to find and to shrink.
pub fn recipes(game: &Game, seed: u64) -> Result<Vec<Recipe>> {
    let mut seeds = Rng::with_seed(seed);
    let mut recipes = Vec::new();
    let mut add = |shape, n, order, copies| {
        recipes.push(Recipe { shape, n, order, copies, seed: seeds.u64(..1_000_000) });
    };
    let sizes = [11, 12, 15, 16, 21, 22, 99, 100, 999, 1000];
    for (n, shape) in iproduct!(sizes, game.general_shapes()) {
        if game.sizes.contains(&n) && n >= shape.smallest {
            add(shape, n, Order::Shuffled, 1);
        }
    }
    for series in [&TINY_IN_EACH_ORDER].into_iter().chain(game.series) {
        let shapes: Vec<_> = match series.shapes {
            EVERY_SHAPE => game.general_shapes().collect(),
            names => names.iter().map(|name| game.shape(name)).try_collect()?,
        };
        for (shape, n, &order) in iproduct!(shapes, series.sizes(), series.orders) {
            add(shape, n, order, series.copies);
        }
    }
    recipes.sort_by_key(|recipe| recipe.n * recipe.copies);
    Ok(recipes)
}

/// All boards of n vertices, in as few inputs as the problem allows.
pub fn small_inputs(game: &Game, n: usize, seed: u64) -> Vec<Input> {
    let solved = game.small_boards(n, &mut Rng::with_seed(seed));
    let cases_per_input = game.most_cases.min(game.sizes.end() / n);
    let split = solved.into_iter().chunks(cases_per_input);
    let inputs = split.into_iter().map(Iterator::unzip);
    inputs.map(|(boards, answers)| Input::with_answers(game, boards, answers)).collect()
}
