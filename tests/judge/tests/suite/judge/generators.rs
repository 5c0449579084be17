//! The judge's inputs are complete, legal, and what their names say.

use crate::common::*;
use fastrand::Rng;
use itertools::{Itertools, chain};
use std::iter::{repeat, zip};
use tree_judge::definition::game::Game;
use tree_judge::playing::minimax::Minimax;
use tree_judge::playing::playable::Value;
use tree_judge::problems::{GAMES, abc398e, agc014d, cf1110g};
use tree_judge::tree::board::{Board, total_size};
use tree_judge::tree::enumeration::all_trees;
use tree_judge::tree::positions::bit;
use tree_judge::tree::shapes::random;

fn generate(game: &Game, name: &str, n: usize) -> Vec<Board> {
    generated(game.shape(name).unwrap(), n, n as u64)
}

#[test]
fn the_enumeration_has_the_known_counts() {
    let trees = (1..=14).map(|n| all_trees(n).len()).collect_vec();
    assert_eq!(trees, [1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159]);
    let boards = (1..=10).map(|n| cf1110g::GAME.small_boards(n, &mut Rng::with_seed(1)).len());
    assert_eq!(boards.collect_vec(), [1, 3, 7, 25, 68, 250, 846, 3251, 12236, 50677]);
}

#[test]
fn every_shape_obeys_the_constraints_at_every_small_size() {
    for game in GAMES {
        for (shape, n) in game.shapes().cartesian_product(*game.sizes.start()..=100) {
            if n >= shape.smallest {
                let boards = generated(shape, n, n as u64);
                assert_obeys_the_constraints(game, &boards);
                assert_eq!(total_size(&boards), n);
                let text = (game.write)(&boards);
                assert_eq!((game.write)(&parse(game, &*text).unwrap()), text);
            }
        }
    }
    let text = (abc398e::GAME.write)(&generate(&abc398e::GAME, "random", 100));
    assert!(parse(&abc398e::GAME, text).unwrap()[0].edges.iter().all(|[u, v]| u < v));
}

#[test]
fn shapes_have_the_answers_that_they_are_built_for() {
    for (game, names, [if_even, if_odd]) in [
        (&agc014d::GAME, "path matched comb spider deep-matched kuhn-path", ["Second", "First"]),
        (&agc014d::GAME, "long-comb sparse-comb deep-comb", ["Second", "First"]),
        (&agc014d::GAME, "star broom near-matched equal-sides dead-end", ["First", "First"]),
        (&agc014d::GAME, "hidden-defect", ["First", "First"]),
        (&agc014d::GAME, "deep-defects deep-hubs large-hubs many-hubs", ["First", "First"]),
        (&abc398e::GAME, "side-of-two", ["First", "Second"]),
        (&abc398e::GAME, "side-of-three", ["Second", "Second"]),
        (&cf1110g::GAME, "deep-white deep-fork deep-cross", ["White", "White"]),
        (&cf1110g::GAME, "white-binary white-comb", ["White", "White"]),
        (&cf1110g::GAME, "path white-end fork", ["Draw", "Draw"]),
        (&cf1110g::GAME, "white-ends two-forks", ["Draw", "White"]),
        (&cf1110g::GAME, "fork-white-end", ["White", "Draw"]),
        (&cf1110g::GAME, "white-second white-prong long-prong trident", ["White", "White"]),
        (
            &cf1110g::GAME,
            "three-forks white-star most-white stripes comb spider broom",
            ["White", "White"],
        ),
    ] {
        for (name, n) in names.split(' ').cartesian_product(8..=61) {
            if n >= game.shape(name).unwrap().smallest {
                let answer = (game.answer)(&generate(game, name, n)[0]);
                assert_eq!(answer, [if_even, if_odd][n % 2], "{name} {n}");
            }
        }
    }
}

/// The search of every tree ends before the first size of some shapes, or before their flaws fit.
#[test]
fn shapes_beyond_the_searched_trees_have_the_answers_of_game_search() {
    let [hubs] = &generate(&agc014d::GAME, "deep-hubs", 14)[..] else { panic!("one case") };
    assert_eq!([agc014d::search::winner(hubs), (agc014d::GAME.answer)(hubs)], ["First"; 2]);
    for board in generate(&cf1110g::GAME, "deep-flaws", 150).iter().filter(|it| it.size() <= 13) {
        let whites = board.marks().map(bit).sum();
        let value = Minimax::for_values(board, cf1110g::search::ending).value_with(whites);
        let searched = if value == Value::Win { "White" } else { "Draw" };
        assert_eq!((cf1110g::GAME.answer)(board), searched, "{board:?}");
    }
}

#[test]
fn batches_are_long_and_mixed() {
    let game = &cf1110g::GAME;
    assert_eq!(generate(game, "many-small", 500_000).len(), 50_000);
    let draws = generate(game, "near-draws", 5000).iter().map(game.answer).counts();
    assert!(draws["Draw"] > 50 && draws["White"] > 50, "{draws:?}");
    let answers = |name, n| generate(game, name, n).iter().map(game.answer).collect_vec();
    assert_eq!(answers("two-large", 100), ["White", "Draw"]);
    assert_eq!(answers("two-spines", 100), ["Draw", "White"]);
    // Six families, each with seven flaws and with none. A plain path takes up the rest.
    let flawed = answers("deep-flaws", 5000).into_iter().counts();
    assert_eq!([flawed["White"], flawed["Draw"]], [42, 7]);
    for (first, second) in generate(game, "after-larger", 5000)[..100].iter().tuples() {
        assert!(first.size() > second.size() && first.marks().count() > second.marks().count());
    }
}

#[test]
fn batches_mix_their_sizes_as_their_names_say() {
    let sizes = |name, n| generate(&cf1110g::GAME, name, n).iter().map(Board::size).collect_vec();
    assert_eq!(sizes("large-then-ones", 500_000), [vec![450_001], vec![1; 49_999]].concat());
    assert_eq!([sizes("two-large", 101), sizes("two-spines", 101)], [[51, 50]; 2]);
    assert_eq!(sizes("growing", 10), [1, 2, 3, 4]);
    assert_eq!(sizes("shrinking", 10), [4, 3, 2, 1]);
    let large_first = sizes("large-then-small", 500_000);
    assert!(large_first.len() == 50_000 && large_first[0] > 200_000);
    assert!(sizes("small-then-large", 500_000).iter().eq(large_first.iter().rev()));
}

#[test]
fn each_order_writes_the_tree_as_its_help_says() {
    let printed =
        |arguments: &str| Outcome::of(judge(&format!("gen {arguments} --seed 1")), "").stdout;
    for (call, edges) in [
        ("path 5 --order forward", "1 2/2 3/3 4/4 5"),
        ("path 5 --order backward", "4 5/3 4/2 3/1 2"),
        ("path 5 --order flipped", "2 1/3 2/4 3/5 4"),
        ("path 5 --order descending", "5 4/4 3/3 2/2 1"),
        ("star 5 --order inward", "1 5/2 5/3 5/4 5"),
        ("path 5 --order alternate", "2 3/4 5/1 2/3 4"),
        ("path 5 --order zigzag", "1 5/5 2/2 4/4 3"),
        ("path 5 --order centred", "5 3/3 1/1 2/2 4"),
    ] {
        assert_eq!(printed(&format!("agc014d {call}")), lines(&format!("5/{edges}")), "{call}");
    }
    let edges = |order| {
        let text = printed(&format!("agc014d path 50 --order {order}"));
        parse(&agc014d::GAME, text).unwrap().remove(0).edges
    };
    let [forward, scattered, sorted] = ["forward", "scattered", "sorted"].map(edges);
    assert!(scattered != forward && scattered.into_iter().sorted().eq(forward.clone()));
    assert!(sorted != forward && sorted.is_sorted() && sorted.iter().all(|[u, v]| u < v));
    let [masked, backward] = ["masked", "masked-backward"].map(edges);
    let labels = masked.iter().map(|&[from, _]| from).chain([50]).collect_vec();
    assert!(labels.iter().tuple_windows().map(|(&u, &v)| [u, v]).eq(masked.iter().copied()));
    assert!(labels[0] == 1 && !labels.is_sorted() && backward.iter().eq(masked.iter().rev()));
    let copies = printed("cf1110g white-end 2 --order descending --copies 3");
    assert_eq!(copies, lines("3/2/2 1/NW/2/2 1/NW/2/2 1/NW"));
}

/// The checksums pin the released output of these calls. Never update them.
#[test]
fn gen_prints_for_a_seed_what_it_always_has() {
    let common = "path star caterpillar binary random";
    let cf1110g = "white-end white-ends fork fork-white-end two-forks white-second white-prong \
        long-prong trident three-forks white-star most-white many-small near-draws after-larger";
    let batches = "large-then-ones large-then-small small-then-large growing shrinking mixed";
    let pins = [
        ("agc014d", format!("{common} matched comb near-matched equal-sides"), 102_695_079),
        ("agc014d", "spider broom".into(), 665_188_633),
        ("agc014d", "deep-matched deep-defects deep-hubs large-hubs many-hubs".into(), 59_711_616),
        ("agc014d", "kuhn-path".into(), 391_828_649),
        ("agc014d", "long-comb sparse-comb deep-comb dead-end".into(), 504_313_077),
        ("cf1110g", "white-binary white-comb deep-white deep-fork deep-cross".into(), 54_149_882),
        ("cf1110g", "deep-flaws two-large two-spines".into(), 476_780_462),
        ("abc398e", "side-of-two side-of-three return-path".into(), 491_588_906),
        ("cf1110g", format!("{common} {cf1110g}"), 988_446_636),
        ("cf1110g", format!("comb spider broom stripes {batches}"), 945_918_020),
        ("abc398e", format!("{common} double-star"), 198_643_204),
        ("abc398e", "comb spider broom".into(), 958_158_871),
        ("agc014d", "hidden-defect".into(), 625_412_718),
        (
            "cf1110g",
            "pairs-on-forks singles-on-forks pairs-on-path singles-apart".into(),
            241_083_376,
        ),
        ("cf1110g", "pairs-on-comb pairs-apart".into(), 969_142_342),
        (
            "cf1110g",
            "star-then-tiny pairs-then-tiny comb-then-tiny path-then-tiny".into(),
            793_395_643,
        ),
    ];
    let of_many_cases = [
        ("cf1110g", "small-draws single-changes".into(), 621_083_541),
        ("cf1110g", "small-paths small-forks small-two-forks".into(), 430_978_673),
    ];
    let with_sizes =
        chain(zip(&pins, repeat([9, 100])), zip(&of_many_cases, repeat([2001, 300_002])));
    for ((problem, shapes, pinned), sizes) in with_sizes {
        let mut all = String::new();
        for (shape, n) in shapes.split(' ').cartesian_product(sizes) {
            let printed = Outcome::of(judge(&format!("gen {problem} {shape} {n} --seed 7")), "");
            all += &printed.stdout;
        }
        assert_eq!(checksum(&all), *pinned, "{problem}: {shapes}");
    }
    let masked = Outcome::of(judge("gen agc014d path 5 --order masked --seed 1"), "").stdout;
    assert_eq!(masked, lines("5/1 2/2 4/4 3/3 5"));
    for game in GAMES {
        let own = chain(&pins, &of_many_cases).filter(|(problem, ..)| *problem == game.name);
        let pinned = own.flat_map(|(_, shapes, _)| shapes.split(' '));
        assert!(
            pinned.sorted().eq(game.shapes().map(|shape| shape.name).sorted()),
            "pin each shape"
        );
    }
}

#[test]
fn random_trees_are_uniform() {
    let rng = &mut Rng::with_seed(1);
    let labelled = |_| random(5, rng).shuffled(rng).neighbour_bits();
    let counts = (0..125_000).map(labelled).counts();
    assert_eq!(counts.len(), 125); // Cayley's formula.
    assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn gen_follows_its_seed_or_picks_one() {
    let run = |seed: &str| Outcome::of(judge(&format!("gen agc014d random 50 {seed}")), "");
    assert_eq!(run("--seed 7"), run("--seed 7"));
    assert_ne!(run("--seed 7").stdout, run("--seed 8").stdout);
    let unseeded = run("");
    assert_ne!(unseeded.stdout, run("").stdout);
    assert_eq!(unseeded.stdout, run(&format!("--{}", unseeded.stderr)).stdout);

    let help = Outcome::of(judge("gen --help"), "").stdout;
    assert!(GAMES.iter().flat_map(|game| game.shapes()).all(|shape| help.contains(shape.name)));
}
