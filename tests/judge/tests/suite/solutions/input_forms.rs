//! Input as people really give it gets the same answer as a clean file.

use crate::common::forms::{CLEAN, forms};
use crate::common::{Outcome, lines, path, solve};

#[test]
fn every_form_gets_the_clean_answer() {
    for (problem, input, answer) in CLEAN {
        for (name, bytes) in forms(&lines(input)) {
            assert_eq!(solve(problem, bytes), Outcome::success(answer), "{problem}, {name}");
        }
    }
}

#[test]
fn the_colour_string_may_be_longer_than_any_other_token() {
    let n = 1_100_000;
    let input = format!("1\n{}{}", path(n), "N".repeat(n));
    assert_eq!(solve("cf1110g", input), Outcome::success("Draw"));
}

/// Linux only, because the peak is read from /proc.
#[cfg(target_os = "linux")]
#[test]
fn memory_stays_flat_over_many_cases_and_blanks() {
    use crate::common::{Live, binary, line_after};
    let mut live = Live::start(std::process::Command::new(binary("cf1110g")));
    // A batch fits the pipe, and the answers lag by one. So a wrong program fails, and cannot hang.
    let batch = "2 1 2 NW/".repeat(5000);
    live.send(&format!("1000001/{batch}"));
    for _ in 1..200 {
        live.send(&batch);
        assert!((0..5000).all(|_| live.hear() == "Draw"));
    }
    live.send(&" /".repeat(4_000_000));
    let status = std::fs::read_to_string(format!("/proc/{}/status", live.child.id())).unwrap();
    let peak = line_after("VmHWM:", &status).trim_end_matches(" kB");
    assert!(peak.parse::<u32>().unwrap() < 6_000, "{peak} kB");
    live.send("1 N");
    live.close_input();
    assert!((0..5001).all(|_| live.hear() == "Draw"));
    assert_eq!(live.status(), Some(0));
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
    for width in (1..=12).chain([1000, 60_000]) {
        let input = format!("{:0width$}\n{:0width$} {:0width$}\n{:10}", 2, 1, 2, "");
        assert_eq!(solve("agc014d", input), Outcome::success("Second"), "{width} digits");
    }
}

/// These need datagram sockets and a pseudo-terminal.
#[cfg(unix)]
mod unix {
    use super::*;
    use crate::common::{Live, binary};
    use std::process::Command;

    /// A pipe may join pieces; with datagrams, each read gets exactly one.
    /// Linux only: on macOS a full datagram socket fails instead of waiting.
    #[cfg(target_os = "linux")]
    #[test]
    fn bytes_may_arrive_in_any_pieces() {
        use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
        use std::process::Stdio;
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
            let mut live = Live::at_a_terminal(Command::new(binary(problem)));
            live.send(input);
            for line in answer.split('/') {
                assert_eq!(live.hear(), line, "{problem}");
            }
            assert_eq!(live.status(), Some(0), "{problem}");
        }
    }
}
