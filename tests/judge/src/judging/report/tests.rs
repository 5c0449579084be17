use super::*;
use crate::interactive::dialogue::Dialogue;
use crate::interactive::referee::{Opponent, Referee};
use crate::judging::scripted::{
    Behaviour::{Crashes, Errs, TakesMilliseconds},
    LIMITS, report_on_a_path,
};
use crate::judging::verdict::Verdict;
use crate::problems::abc398e::sides::legal_moves;
use crate::problems::{abc398e, agc014d, cf1110g};
use crate::run::protocol::StackCap;
use crate::run::stderr::start_and_end;
use crate::tree::shapes::{path, star};
use std::time::Duration;

fn described(report: &Report) -> String {
    report.describe(&Contestant::new(&agc014d::GAME, vec!["a.out".into()], 1))
}

/// The program has answered Black from this case on.
fn report_on_cases(boards: Vec<Board>, first_wrong: usize) -> Report {
    let mut report = report_on_a_path(2, Errs);
    report.input = Input::new(&cf1110g::GAME, boards);
    let mut answers = report.input.expected.clone();
    answers[first_wrong..].fill("Black");
    let output = answers.join("\n");
    report.failure.verdict = Verdict::of_output(&report.input.expected, &output).unwrap();
    report.failure.run.stdout = output;
    report
}

#[test]
fn just_the_inputs_that_are_cut_get_an_outline() {
    for (n, is_cut) in [(31, false), (32, true)] {
        let text = described(&report_on_a_path(n, Errs));
        assert_eq!([text.contains("more lines"), text.contains("outline:")], [is_cut; 2], "{text}");
    }
}

#[test]
fn the_wrong_case_and_a_large_one_are_outlined() {
    let text = described(&report_on_cases([3, 90, 50, 7, 8].map(path).into(), 3));
    let headings = text.lines().filter(|line| line.starts_with("outline")).collect_vec();
    assert_eq!(headings, ["outline of case 2 of 5:", "outline of case 4 of 5:"]);
    assert!(text.contains("of case 4 of 5:\n  a path of 7 vertices\n"), "{text}");
}

#[test]
fn a_report_keeps_to_its_lines_however_much_there_is_to_show() {
    for (boards, keeps_its_input) in [(vec![star(20); 99], false), (vec![path(29)], true)] {
        let mut report = report_on_cases(boards, 0);
        report.failure.run.stdout += &"\nmore".repeat(99);
        report.failure.run.stderr = format!("{0}Error: the cause\n{0}", "debug\n".repeat(99));
        report.failure.run.is_input_unread = true;
        report.is_shrinking_unfinished = true;
        report.clues = vec![Clue::CasePassesAlone(0), Clue::PassesRenumbered];
        let text = described(&report);
        assert!(text.lines().count() <= 80 && text.contains("Error: the cause"), "{text}");
        assert_eq!(text.contains("\n  15 16\n"), keeps_its_input, "{text}");
    }
}

#[test]
fn a_time_limit_on_many_small_cases_blames_none_of_them() {
    let on = |boards| {
        let mut report = report_on_a_path(2, TakesMilliseconds(900));
        report.input = Input::new(&cf1110g::GAME, boards);
        described(&report)
    };
    let text = on(vec![path(10); 1872]);
    assert!(text.contains("\nthe input has 1872 cases, of 10 vertices each\n"), "{text}");
    assert!(text.contains("hint: look for work in each case that does not depend on its n"));
    assert!(!["outline", "expected", "actual"].iter().any(|it| text.contains(it)), "{text}");

    let text = on([vec![path(2); 50], vec![path(999)]].concat());
    assert!(text.contains("51 cases, of 2 to 999 vertices each\n"), "{text}");
    assert!(text.contains("outline of case 51 of 51") && !text.contains("hint"), "{text}");
    assert!(on(vec![path(2)]).contains("actual:"), "a program may wait after its answer");
}

#[test]
fn output_that_ends_early_gets_its_own_hint_and_singles_out_no_case() {
    let mut report = report_on_cases(vec![path(10); 9], 0);
    report.failure.run.stdout = "Draw\n".into();
    report.failure.verdict = Verdict::of_output(&report.input.expected, "Draw\n").unwrap();
    let text = described(&report);
    assert!(text.contains("hint: the output ends too early: look for a return"));
    assert!(!text.contains("outline"), "{text}");
}

#[test]
fn an_early_end_among_very_many_cases_points_to_a_counter_or_a_buffer_too() {
    let answers = "Draw\n".repeat(32_767);
    for (output, has_ended) in [
        (answers.clone(), true),
        (format!("{answers}Dr"), true),
        (String::new(), true),
        (format!("{answers}Dr\n"), false),
        (format!("{answers}Wh"), false),
        (format!("{answers}Dr Dr"), false),
    ] {
        let mut report = report_on_cases(vec![path(1); 32_768], 0);
        report.failure.verdict = Verdict::of_output(&report.input.expected, &output).unwrap();
        report.failure.run.stdout = output;
        let text = described(&report);
        let hint = "a counter of the cases or an output buffer that is too small, for a return";
        assert_eq!(text.contains(hint), has_ended, "{text}");
    }
}

#[test]
fn each_change_of_the_input_has_its_remark() {
    let original = star(5).with_marks([2, 3]);
    let relabelled = Board::new(vec![[1, 2], [2, 3], [2, 4], [2, 5]]);
    for (simpler, remarks) in [
        (star(4), &["shrunk from 5 vertices to 4"][..]),
        (star(5).with_marks([2]), &["shrunk from 2 white vertices to 1"]),
        (relabelled.clone().with_marks([1, 3]), &[RENUMBERED]),
        (relabelled, &["shrunk from 2 white vertices to 0", RENUMBERED]),
    ] {
        let mut report = report_on_cases(vec![original.clone()], 0);
        report.replace_input(Input::new(&cf1110g::GAME, vec![simpler]), report.failure.clone());
        assert_eq!(report.remarks(LIMITS), remarks);
    }
}

#[test]
fn a_long_transcript_has_the_whole_tree_or_its_outline() {
    for (n, is_whole) in [(25, true), (31, true), (32, false)] {
        let board = path(n);
        let side = (abc398e::GAME.answer)(&board).to_owned();
        // The judge takes the lowest moves, and the program the highest, up to an illegal one.
        let moves = legal_moves(&board).into_iter().rev().take(9).map(|[i, j]| format!("{i} {j}"));
        let mut lines = [side].into_iter().chain(moves).chain(["1 3".into()]);
        let referee = Referee::new(&board, Opponent::Lowest, 1);
        let (dialogue, _) = Dialogue::play(referee, Vec::new(), &mut |_| Ok(lines.next().unwrap()));
        let mut report = report_on_a_path(n, Errs);
        report.failure.dialogue = Some(dialogue);

        let text = described(&report);
        let tree = board.tree_text().lines().map(|line| format!("  judge:   {line}\n")).join("");
        assert!(text.contains("more lines") && text.contains("program: 1 3\n"), "{text}");
        assert_eq!([text.contains(&tree), text.contains("outline:")], [is_whole, !is_whole]);
    }
}

#[test]
fn a_capped_stack_is_named_if_a_message_points_to_it() {
    for (stderr, is_named) in [
        ("==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc", true),
        ("thread 'main' has overflowed its stack", true),
        ("Stack overflow.\nRepeated 8109 times:", true),
        ("Segmentation fault", true),
        ("==7==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7ffc", false),
        ("RecursionError: maximum recursion depth exceeded", false),
    ] {
        let mut report = report_on_a_path(1000, Crashes);
        report.failure.run.stack_cap = Some(StackCap::Bytes(256 << 20));
        report.failure.run.stderr = stderr.into();
        let cap = if is_named { "; the stack was capped at 256 MB by this system" } else { "" };
        let verdict = format!("runtime error: crashed with exit status: 1{cap}");
        assert_eq!(described(&report).lines().next(), Some(verdict.as_str()), "{stderr}");
    }
}

#[test]
fn lines_of_stderr_are_counted_only_if_all_were_kept() {
    let line = "... 7 more lines of my own text\n"; // 4096 of these fill 128 KB.
    let end = format!("  {line}").repeat(15);
    for (lines, remark) in
        [(100, "70 more"), (4096, "4066 more"), (4097, "more"), (100_000, "more")]
    {
        let mut report = report_on_a_path(2, Crashes);
        report.failure.run.stderr = start_and_end(line.repeat(lines).as_bytes());
        let text = described(&report);
        assert!(text.ends_with(&format!("stderr:\n{end}  ... {remark} lines\n{end}")), "{text}");
    }
}

#[test]
fn lines_of_a_flood_are_not_counted() {
    for (exit, remark) in [(Exit::Success, "70 more"), (Exit::Flooded, "more")] {
        let mut report = report_on_a_path(2, Errs);
        report.failure.run.stdout = "Second\n".repeat(100);
        report.failure.run.exit = exit;
        let text = described(&report);
        assert!(text.contains(&format!("  Second\n  ... {remark} lines\n  Second\n")), "{text}");
    }
}

#[test]
fn a_time_and_its_limit_are_both_in_seconds() {
    let usage = Usage { time: Duration::from_millis(220), ..Usage::default() };
    for (milliseconds, limit) in [(1, "0.001s"), (200, "0.2s"), (1140, "1.14s"), (3000, "3s")] {
        let text =
            figures("", usage, Limits { time: Duration::from_millis(milliseconds), ..LIMITS });
        assert!(text.starts_with(&format!("time 0.220s of {limit} (")), "{text}");
    }
}
