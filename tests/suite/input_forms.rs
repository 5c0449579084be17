//! Input as people really give it gets the same answer as a clean file.

use crate::common::{Outcome, lines, solve};
use crate::large::path;

/// From the official samples, and from the sample `own-first-move`.
const CLEAN: [(&str, &str, &str); 3] = [
    ("agc014d", "6/1 2/2 3/3 4/2 5/5 6", "Second"),
    ("cf1110g", "2/4/1 2/1 3/1 4/NNNW/5/1 2/2 3/3 4/4 5/NNNNN", "White/Draw"),
    ("abc398e", "6/1 2/2 3/3 4/4 5/4 6/2 5/-1 -1", "First/1 4/2 6"),
];

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let turned = |line: &str| line.rsplit(' ').collect::<Vec<_>>().join(" ") + "\n";
    let windows = clean.replace('\n', "\r\n");
    let no_break = clean.replace(' ', "\u{A0}").replace('\n', "\u{202F}\n");
    vec![
        ("clean", clean.into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n\n \n")).into()),
        ("tabs and indentation", clean.replace(' ', "\t").replace('\n', " \n    ").into()),
        ("one line", clean.replace('\n', " ").into()),
        ("UTF-8 mark", format!("\u{FEFF}{clean}").into()),
        ("UTF-16 LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&no_break, u16::to_be_bytes)),
        ("lower case", clean.to_lowercase().into()),
        ("edges turned round", clean.lines().map(turned).collect::<String>().into()),
        ("CRLF", windows.into()),
        ("no-break spaces", no_break.into()),
    ]
}

#[test]
fn every_form_gets_the_clean_answer() {
    for (problem, input, answer) in CLEAN {
        for (name, bytes) in forms(&lines(input)) {
            assert_eq!(solve(problem, bytes), Outcome::success(answer), "{problem}, {name}");
        }
    }
}

#[test]
fn every_form_holds_across_many_blocks() {
    let n = 30_001;
    for (name, bytes) in forms(&format!("1\n{}W{}W\n", path(n), "N".repeat(n - 2))) {
        assert_eq!(solve("cf1110g", bytes), Outcome::success("White"), "{name}");
    }
}

#[test]
fn leading_zeros_are_read_at_every_length() {
    for width in 1..=9 {
        let input = format!("{:0width$}\n{:0width$} {:0width$}\n{:10}", 2, 1, 2, "");
        assert_eq!(solve("agc014d", input), Outcome::success("Second"), "{width} digits");
    }
}

#[cfg(unix)]
mod unix {
    use super::*;
    use crate::common::{Live, binary};
    use std::io::Write;
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    use std::process::{Command, Stdio};

    /// A pipe may join pieces; with datagrams, each read gets exactly one.
    #[test]
    fn bytes_may_arrive_in_any_pieces() {
        for (problem, input, answer) in CLEAN {
            for (name, bytes) in forms(&lines(input)) {
                for size in [1, 2, 3, 11] {
                    let (ours, theirs) = UnixDatagram::pair().unwrap();
                    let child = Command::new(binary(problem))
                        .stdin(OwnedFd::from(theirs))
                        .stdout(Stdio::piped())
                        .spawn();
                    let end_of_input: &[u8] = &[];
                    for piece in bytes.chunks(size).chain([end_of_input]) {
                        let _ = ours.send(piece); // abc398e does not stay for the end.
                    }
                    let outcome = Outcome::from(child.unwrap().wait_with_output().unwrap());
                    assert_eq!(outcome, Outcome::success(answer), "{problem}, {name}, {size}");
                }
            }
        }
    }

    #[test]
    fn a_terminal_needs_no_ctrl_d() {
        for (problem, input, answer) in CLEAN {
            let terminal = nix::pty::openpty(None, None).unwrap();
            let mut live = Live::spawn(Command::new(binary(problem)).stdin(terminal.slave));
            let mut keyboard = std::fs::File::from(terminal.master);
            keyboard.write_all(lines(input).as_bytes()).unwrap();
            for line in answer.split('/') {
                assert_eq!(live.hear(), line, "{problem}");
            }
            assert_eq!(live.status(), Some(0), "{problem}");
        }
    }
}
