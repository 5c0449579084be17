//! Whole trials with a scripted contestant.

use super::Phase::{AllInputs, Alone, SearchForDisturbance, SearchForTiny};
use super::*;
use crate::judging::input::Input;
use crate::judging::report::Report;
use crate::judging::scripted::Behaviour::{self, *};
use crate::judging::scripted::LIMITS;
use crate::problems::agc014d::GAME;
use crate::tree::board::Board;
use fastrand::Rng;

/// Of these, the inputs in `LARGE` are not tiny.
const INPUTS: usize = 100;
const LARGE: [InputId; 2] = [40, 41];

/// What a script knows about a run.
#[derive(Clone, Copy)]
struct Turn {
    /// Counted from 1.
    number: usize,
    input: InputId,
    has_company: bool,
}

/// How far a phase got.
#[derive(Debug, PartialEq)]
struct Progress {
    phase: Phase,
    length: usize,
    position: usize,
    /// How many runs came before it.
    start: usize,
}

struct ScriptedRunner<S> {
    script: S,
    runs: usize,
    phases: Vec<Progress>,
}

impl<S: FnMut(Turn) -> Behaviour> ScriptedRunner<S> {
    fn run(&mut self, input: InputId, has_company: bool) -> Judgement {
        self.runs += 1;
        (self.script)(Turn { number: self.runs, input, has_company }).judged(LIMITS)
    }
}

impl<S: FnMut(Turn) -> Behaviour> Runner for ScriptedRunner<S> {
    fn begin(&mut self, phase: Phase, length: usize, _: &Record) {
        self.phases.push(Progress { phase, length, position: 0, start: self.runs });
    }

    /// All jobs take the same time here, so they go in rounds.
    fn run_up_to_a_failure(&mut self, inputs: &[InputId], jobs: usize) -> Result<Vec<Judgement>> {
        let mut judgements = Vec::new();
        for round in inputs.chunks(jobs) {
            judgements.extend(round.iter().map(|&input| self.run(input, round.len() > 1)));
            if judgements.iter().any(|judgement| judgement.failure.is_some()) {
                break;
            }
        }
        self.phases.last_mut().unwrap().position += judgements.len();
        Ok(judgements)
    }

    fn run_again(&mut self, input: InputId) -> Result<Judgement> {
        Ok(self.run(input, false))
    }
}

struct Tried {
    is_accepted: bool,
    record: Record,
    progress: Vec<Progress>,
}

impl Tried {
    fn phases(&self) -> Vec<Phase> {
        self.progress.iter().map(|progress| progress.phase).collect()
    }

    fn shown(&self) -> (InputId, Repetition) {
        let finding = self.record.main_finding().unwrap();
        (finding.input, finding.repetition)
    }

    fn remarks(&self) -> String {
        let input = Input::new(&GAME, vec![Board::grown(2, |_| 1)]);
        let finding = self.record.main_finding().unwrap();
        Report::new(input, "a test", finding, &self.record).remarks(LIMITS).join("\n")
    }
}

fn tried(jobs: usize, script: impl FnMut(Turn) -> Behaviour) -> Tried {
    let is_tiny = (0..INPUTS).map(|input| !LARGE.contains(&input)).collect();
    let mut runner = ScriptedRunner { script, runs: 0, phases: Vec::new() };
    let Outcome { is_accepted, record } =
        conduct(&mut runner, &Terms { is_tiny, limits: LIMITS, jobs }).unwrap();
    assert_eq!(record.tally.runs, runner.runs as u64, "each run is counted");
    assert!(runner.phases.iter().all(|it| it.position <= it.length), "{:?}", runner.phases);
    Tried { is_accepted, record, progress: runner.phases }
}

fn in_run(number: usize, behaviour: Behaviour) -> impl Fn(Turn) -> Behaviour {
    move |turn| if turn.number == number { behaviour } else { Passes }
}

#[test]
fn a_right_program_runs_once_on_each_input() {
    let tried = tried(4, |_| Passes);
    assert!(tried.is_accepted && tried.record.main_finding().is_none());
    assert_eq!((tried.phases(), tried.record.tally.runs), (vec![AllInputs], 100));
}

#[test]
fn a_failure_that_repeats_is_the_same_for_any_number_of_jobs() {
    for jobs in 1..=8 {
        let tried = tried(jobs, |turn| if turn.input >= 13 { Crashes } else { Passes });
        assert!(!tried.is_accepted);
        assert_eq!(tried.shown(), (13, Repetition::Repeated));
        assert_eq!((tried.record.passed_every_time().count, tried.remarks()), (13, "".into()));
    }
}

#[test]
fn one_failure_of_any_kind_in_any_run_is_a_rejection() {
    let kinds = [Errs, Crashes, TakesMilliseconds(201), TakesMegabytes(257)];
    for (kind, jobs, number) in itertools::iproduct!(kinds, [1, 2, 8], [1, 6, 41, 100]) {
        let tried = tried(jobs, in_run(number, kind));
        assert!(!tried.is_accepted, "{kind:?} in run {number} with {jobs} jobs");
        assert_eq!(tried.shown().0, number - 1);
        assert!(tried.remarks().contains("at random"));
        assert_eq!(tried.remarks().contains("--jobs 1"), jobs > 1);
    }
}

#[test]
fn the_search_is_announced_at_once_with_its_true_length() {
    let tried = tried(2, in_run(6, Errs));
    let search = Progress { phase: SearchForDisturbance, length: 2094, position: 2094, start: 7 };
    assert_eq!(tried.progress[1..], [search]);
    assert!(tried.remarks().contains("it failed in 1 of 2,101 runs"), "{}", tried.remarks());
    assert_eq!(tried.record.passed_every_time().count, 99);
}

#[test]
fn a_limit_is_forgiven_only_if_the_run_alone_needs_an_eighth_of_the_time_or_half_of_the_memory() {
    for (beside_others, alone, is_forgiven) in [
        (TakesMilliseconds(201), TakesMilliseconds(25), true),
        (TakesMilliseconds(201), TakesMilliseconds(24), false),
        (TakesMilliseconds(201), TakesMegabytes(250), false),
        (TakesMegabytes(257), TakesMegabytes(128), true),
        (TakesMegabytes(257), TakesMegabytes(127), false),
        (TakesMegabytes(257), TakesMilliseconds(190), false),
        (Errs, TakesMilliseconds(190), false),
        (Starves, Passes, true),
    ] {
        let tried = tried(2, |turn| if turn.number == 6 { beside_others } else { alone });
        assert_eq!(tried.is_accepted, is_forgiven, "{beside_others:?}, and then {alone:?}");
        if is_forgiven {
            assert_eq!(tried.phases(), [AllInputs, Alone]);
            assert_eq!(tried.record.passed_in_the_end().count, 100);
        }
    }
}

#[test]
fn a_program_that_other_jobs_make_three_times_slower_is_accepted() {
    for jobs in [2, 8] {
        let tried = tried(jobs, |turn| match (LARGE.contains(&turn.input), turn.has_company) {
            (false, _) => Passes,
            (true, false) => TakesMilliseconds(80),
            (true, true) => TakesMilliseconds(240),
        });
        assert!(tried.is_accepted);
        assert_eq!(tried.phases(), [AllInputs, Alone]);
    }
}

#[test]
fn a_limit_that_did_not_repeat_comes_with_what_the_input_took_alone() {
    let alone = "alone, the same input passed: time 0.003s of 200ms";
    for jobs in [1, 2] {
        for (kind, is_shown) in
            [(TakesMilliseconds(201), true), (TakesMegabytes(257), true), (Errs, false)]
        {
            let remarks = tried(jobs, in_run(6, kind)).remarks();
            assert_eq!(remarks.contains(alone), is_shown, "{remarks}");
        }
        assert_eq!(tried(jobs, |_| TakesMilliseconds(201)).remarks(), "");
    }
}

#[test]
fn with_one_job_nothing_is_forgiven() {
    let tried = tried(1, |turn| TakesMilliseconds(if turn.number == 6 { 201 } else { 199 }));
    assert!(!tried.is_accepted);
    assert_eq!((tried.phases(), tried.shown()), (vec![AllInputs], (5, Repetition::NotRepeated)));
}

#[test]
fn a_forgiven_limit_hides_no_wrong_answer_beside_it() {
    let tried = tried(2, |turn| match turn.number {
        1 => TakesMegabytes(257),
        2 => Errs,
        _ => TakesMegabytes(200),
    });
    assert!(!tried.is_accepted);
    assert_eq!(tried.shown(), (1, Repetition::OnlySideBySide));
}

#[test]
fn a_forgiven_limit_does_not_make_a_later_mistake_random() {
    let tried = tried(2, |turn| match turn {
        Turn { number: 1, .. } => TakesMegabytes(257),
        Turn { input: 20, .. } => Errs,
        _ => TakesMegabytes(200),
    });
    assert!(!tried.is_accepted);
    assert_eq!((tried.shown(), tried.remarks()), ((20, Repetition::Repeated), "".into()));
}

#[test]
fn copies_that_disturb_each_other_are_accepted_once_all_has_passed_alone() {
    for (kind, jobs) in itertools::iproduct!([Errs, Crashes, TakesMilliseconds(201)], [2, 4, 16]) {
        let tried = tried(jobs, |turn| if turn.has_company { kind } else { Passes });
        assert!(tried.is_accepted, "{kind:?} with {jobs} jobs");
        let last = tried.progress.last().unwrap();
        assert_eq!((last.phase, last.position), (Alone, 100));
        assert_eq!(tried.record.passed_in_the_end().count, 100);
    }
}

#[test]
fn ten_different_inputs_are_evidence_and_nine_are_not() {
    for (inputs, is_accepted) in [(9, false), (10, true)] {
        let is_disturbed = |turn: Turn| turn.has_company && turn.input < inputs;
        let tried = tried(2, |turn| if is_disturbed(turn) { Errs } else { Passes });
        assert_eq!(tried.is_accepted, is_accepted);
    }
}

#[test]
fn as_many_runs_must_pass_alone_as_the_search_took() {
    let meets = |turn: Turn| turn.has_company && turn.number % 97 == 6;
    let tried = tried(2, |turn| if meets(turn) { Errs } else { Passes });
    let [all, search, alone] = &tried.progress[..] else { panic!("{:?}", tried.progress) };
    assert!(tried.is_accepted && search.position > 800);
    assert_eq!(alone.position, all.position + search.position);
}

#[test]
fn a_program_that_often_errs_at_random_is_rejected_and_called_random() {
    let mut repeated_by_chance = 0;
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut errors = 0;
        let tried = tried(2, |turn| {
            // The first failure does not repeat. Later ones may.
            let errs = turn.number == 1 || turn.number > 3 && rng.usize(..20) == 0;
            errors += usize::from(errs);
            if errs { Errs } else { Passes }
        });
        let tally = format!("it failed in {errors} of {} runs", tried.record.tally.runs);
        let remarks = tried.remarks();
        assert!(!tried.is_accepted && remarks.contains("at random"), "seed {seed}");
        assert!(remarks.contains(&tally), "{remarks}, not {tally}");
        repeated_by_chance += usize::from(remarks.contains("this failure repeated"));
    }
    assert!(repeated_by_chance > 20, "{repeated_by_chance}");
}

#[test]
fn a_wrong_answer_on_a_large_input_gives_way_to_one_on_a_tiny_input() {
    for ((kind, shown), jobs) in itertools::iproduct!([(Errs, 70), (Crashes, 40)], [1, 2, 7, 16]) {
        let tried =
            tried(jobs, |turn| if [40, 70, 80].contains(&turn.input) { kind } else { Passes });
        assert_eq!(tried.shown(), (shown, Repetition::Repeated));
    }
}

#[test]
fn chance_ends_the_search_for_a_tiny_input_and_is_not_forgotten() {
    let tried = tried(2, |turn| if turn.input == 40 || turn.number == 50 { Errs } else { Passes });
    assert_eq!(tried.phases(), [AllInputs, SearchForTiny]);
    assert_eq!(tried.shown(), (40, Repetition::Repeated));
    assert!(tried.remarks().contains("at random") && tried.record.tally.runs < 60);
}
