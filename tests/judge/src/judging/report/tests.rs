use super::*;
use crate::judging::scripted::{Behaviour::Errs, report_on_a_path};
use crate::judging::verdict::Verdict;
use crate::problems::{agc014d, cf1110g};
use crate::tree::board::Board;
use crate::tree::shapes::{path, star};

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
fn the_wrong_case_and_the_largest_other_one_are_outlined() {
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
