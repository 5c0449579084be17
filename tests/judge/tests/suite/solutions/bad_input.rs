//! Bad input gets one line on stderr, status 1, and no answer.

use crate::common::{Outcome, PROBLEMS, binary, lines, solve, utf16};
use std::io::Write;
use std::process::{Command, Stdio};

#[track_caller]
fn assert_refusal(outcome: Outcome, stdout: &str, message: &str) {
    let Outcome { status, stderr, .. } = &outcome;
    assert_eq!((*status, outcome.stdout.as_str()), (Some(1), stdout), "{stderr}");
    assert!(stderr.starts_with("error: ") && stderr.contains(message), "{stderr:?}: {message}");
    assert!(stderr.lines().count() == 1 && stderr.len() < 200, "{stderr:?}");
}

/// Gives `tree` to all three binaries, on the same lines.
#[track_caller]
fn all_refuse(tree: impl AsRef<[u8]>, message: &str) {
    for problem in PROBLEMS {
        let cases: &[u8] = if problem == "cf1110g" { b"1 " } else { b"" };
        assert_refusal(solve(problem, [cases, tree.as_ref()].concat()), "", message);
    }
}

#[test]
fn the_message_names_the_line_the_range_and_the_token() {
    for end in ["\n", "\r\n", "\r"] {
        let outcome = solve("agc014d", "4/1 2/2 9/3 4/     ".replace('/', end));
        assert_eq!(outcome.stderr, "error: line 3: expected a vertex from 1 to 4, found \"9\"\n");
        let edges: String = (1..40_000).map(|v| format!("{v} {}{end}", v + 1)).collect();
        let late = format!("{end}{end}50000{end}{edges}x");
        assert_refusal(solve("agc014d", late), "", "line 40003: expected a vertex");
    }
}

#[test]
fn empty_or_cut_off_input_is_refused() {
    for problem in PROBLEMS {
        assert_refusal(solve(problem, ""), "", "found the end of the input");
    }
    for tree in [" \n", "3", "3\n1 2\n", "3\n1 2\n2"] {
        all_refuse(tree, "found the end of the input");
    }
    assert_refusal(solve("cf1110g", lines("1/2/1 2")), "", "length 2, found the end");
}

#[test]
fn a_token_that_is_no_vertex_is_refused() {
    let numbers = ["0", "4", "-1", "1.0", "1,2", "4294967297", "18446744073709551617"];
    // ':' and '/' lie next to the digits in ASCII.
    let others = ["x", "2x", ":", "000:", "/001", "0000000;", "\u{FF12}", "\u{1b}[2J"];
    for token in numbers.into_iter().chain(others) {
        let message = format!("line 2: expected a vertex from 1 to 3, found {token:?}");
        all_refuse(format!("3\n1 {token}\n2 3\n        "), &message);
    }
    assert_refusal(solve("agc014d", "99\n1 000:\n"), "", "found \"000:\"");
}

#[test]
fn a_size_out_of_range_is_refused() {
    for (problem, input, message) in [
        ("agc014d", "1", "vertices from 2 to 10000000, found \"1\""),
        ("agc014d", "10000001", "vertices from 2 to 10000000, found \"10000001\""),
        ("cf1110g", "0", "cases from 1 to"),
        ("cf1110g", "1/0", "vertices from 1 to 10000000, found \"0\""),
        ("cf1110g", "1/10000001", "vertices from 1 to 10000000, found \"10000001\""),
        ("abc398e", "1", "vertices from 2 to 2000, found \"1\""),
        ("abc398e", "2001", "vertices from 2 to 2000, found \"2001\""),
        // The limits themselves pass this check.
        ("agc014d", "10000000", "a vertex from 1 to 10000000"),
        ("cf1110g", "1/10000000", "a vertex from 1 to 10000000"),
        ("abc398e", "2000", "a vertex from 1 to 2000"),
    ] {
        assert_refusal(solve(problem, lines(input)), "", message);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for bytes in [&b"\xFF\n"[..], b"2\x00\n", b"\x80\x81\n", b"2\xC2"] {
        all_refuse(
            [b"2\n1 ", bytes].concat(),
            "line 2: expected a vertex from 1 to 2, found bytes",
        );
    }
    let half_a_unit = [utf16("2\n1 2\n", u16::to_le_bytes), vec![b'\n']].concat();
    assert_refusal(solve("agc014d", half_a_unit), "", "bytes that are not text");
}

#[test]
fn edges_that_are_not_a_tree_are_refused() {
    all_refuse(lines("3/1 2/3 3/NNN"), "not a tree: the edge 3 3 is a loop");
    all_refuse(lines("3/1 2/2 1/NNN"), "not a tree: the edge 2 1 is repeated");
    all_refuse(lines("4/1 2/2 3/3 1/NNNN"), "not a tree: the edge 3 1 closes a cycle");
    // The star would settle both batch games before the cycle is reached.
    all_refuse(lines("8/1 2/1 3/1 4/1 5/6 7/7 8/8 6/NNNNNNNN"), "the edge 8 6 closes a cycle");
}

#[test]
fn bad_colours_are_refused() {
    let (length, letters) = ("a colour string of length 3", "only the letters W and N");
    let wrong_length = ["NN", "NNNN", "N N N", "N\u{E9}"].map(|colours| (colours, length));
    let wrong_letters = ["NBN", "N\u{FF37}N", "123"].map(|colours| (colours, letters));
    for (colours, expected) in wrong_length.into_iter().chain(wrong_letters) {
        let outcome = solve("cf1110g", lines(&format!("1/3/1 2/2 3/{colours}")));
        assert_refusal(outcome, "", &format!("line 5: expected {expected}, found"));
    }
    for finished in ["1/1/W", "1/2/1 2/WW", "1/4/1 2/2 3/3 4/NWWW"] {
        assert_refusal(solve("cf1110g", lines(finished)), "", "one N and no white path of three");
    }
}

#[test]
fn spaces_between_the_letters_are_named() {
    for (colours, is_named) in [
        ("N W N N", true),
        ("nw\tnn", true),
        ("NWN ", false),
        ("NWN/N", false),
        ("NWN 2", false),
        ("NWNNN N", false),
    ] {
        let outcome = solve("cf1110g", lines(&format!("1/4/1 2/2 3/3 4/{colours}")));
        assert_eq!(outcome.stderr.contains("the letters take no spaces"), is_named, "{colours}");
        assert_refusal(outcome, "", "line 6: expected a colour string of length 4");
    }
}

#[test]
fn a_ctrl_z_ends_the_input() {
    all_refuse("3\n1 2\n\u{1A}\n", "found the end of the input");
    all_refuse("3\n1 2\n\u{1A}\n2 3\n", "line 3: found a Ctrl-Z before the end of the input");
}

#[test]
fn left_over_text_is_refused() {
    let message = "line 4: expected the end of the input, found \"7\"";
    assert_refusal(solve("agc014d", lines("2/1 2//7")), "", message);
    assert_refusal(solve("cf1110g", lines("1/1/N/7")), "Draw\n", message);
    assert_eq!(solve("abc398e", lines("2/1 2/-1 -1/7")), Outcome::success("Second"));
}

#[test]
fn the_cases_before_a_bad_one_are_answered() {
    let outcome = solve("cf1110g", lines("4/1/N/3/1 2/2 3/WNW/2/1 1/NN/1/N"));
    assert_refusal(outcome, "Draw\nWhite\n", "is a loop (case 3)");
}

#[test]
fn a_judge_that_breaks_the_rules_is_refused() {
    for (moves, message) in [
        ("1 2", "line 6: the edge 1 2 is already there"),
        ("1 3", "line 6: the edge 1 3 closes an odd cycle"),
        ("2 2", "line 6: the edge 2 2 closes an odd cycle"),
        ("6 1", "line 6: expected a vertex from 1 to 5 or -1, found \"6\""),
        ("1 -1", "line 6: expected a vertex from 1 to 5, found \"-1\""),
        ("-1 4", "line 6: expected a second -1, found \"4\""),
        ("", "found the end of the input; this problem is interactive: reply \"i j\""),
    ] {
        let outcome = solve("abc398e", lines(&format!("5/1 2/2 3/3 4/4 5/{moves}")));
        assert_refusal(outcome, "Second\n", message);
    }
    for played in ["4 1", "1 4", "2 5", "5 2"] {
        let outcome = solve("abc398e", lines(&format!("5/1 2/2 3/3 4/4 5/1 4/{played}")));
        assert_refusal(outcome, "Second\n2 5\n", "is already there");
    }
}

#[test]
fn an_endless_token_is_refused() {
    let starts = PROBLEMS.map(|problem| (problem, "")).into_iter();
    for (problem, start) in starts.chain([("cf1110g", "1\n2\n1 2\n"), ("agc014d", "2\n1 2\n")]) {
        for byte in [b'0', b'N', 0, 0xFF] {
            let mut command = Command::new(binary(problem));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            stdin.write_all(start.as_bytes()).unwrap();
            let refused = (0..1000).any(|_| stdin.write_all(&[byte; 4096]).is_err());
            assert!(refused, "{problem} took 4 MB of {byte}");
            assert_refusal(child.wait_with_output().unwrap().into(), "", "expected");
        }
    }
}

/// Unix only, because it needs a socket that is shut for writing.
#[cfg(unix)]
#[test]
fn a_closed_stdout_is_one_line_and_no_panic() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    for (problem, input) in PROBLEMS.into_iter().zip(["2/1 2", "1/1/N", "2/1 2/-1 -1"]) {
        // Unlike a dropped pipe, this is closed even while another test's fork holds a copy.
        let (closed, _reader) = UnixStream::pair().unwrap();
        closed.shutdown(std::net::Shutdown::Write).unwrap();
        let mut command = Command::new(binary(problem));
        command.stdin(Stdio::piped()).stdout(OwnedFd::from(closed)).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(lines(input).as_bytes()).unwrap();
        assert_refusal(child.wait_with_output().unwrap().into(), "", "Broken pipe");
    }
}
