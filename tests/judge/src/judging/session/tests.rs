//! A whole session with scripted runs.

use super::*;
use crate::judging::saving::INPUT_FILE;
use crate::judging::scripted::Behaviour::TakesMilliseconds;
use crate::problems::agc014d::GAME;
use crate::project::samples::SampleFile;
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, Mutex};

#[test]
fn a_forgiven_limit_is_never_saved_and_ends_in_an_acceptance_with_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let earlier = folder.path().join(INPUT_FILE);
    fs::write(&earlier, "earlier").unwrap();
    let sample = SampleFile { path: "heavy.in".into(), built_in: Some(b"2 1 2") };
    let plan = [&sample; 4].map(|sample| PlannedInput::sample(&GAME, sample).unwrap());
    let contestant = Contestant::new(&GAME, vec!["program".into()], 1);

    // The first two runs meet, and slow each other down.
    let runs = AtomicUsize::new(0);
    let meeting = Barrier::new(2);
    let start = |contestant: &Contestant, _: &Input| {
        assert_eq!(fs::read_to_string(&earlier).unwrap(), "earlier", "as Ctrl-C would leave it");
        let mut milliseconds = 800;
        if runs.fetch_add(1, SeqCst) < 2 {
            meeting.wait();
            milliseconds *= 3;
        }
        Ok(TakesMilliseconds(milliseconds).judged(contestant.program.limits))
    };
    let told = Mutex::new(String::new());
    let tell = |text: &str| told.lock().unwrap().push_str(text);
    let session =
        Session { start: &start, tell: &tell, ..Session::new(&contestant, &plan, folder.path()) };

    let Ok(Conclusion::Accepted { passed, excuse: Some(excuse) }) = session.run(2) else {
        panic!("no acceptance with a note");
    };
    assert_eq!(passed.count, 4);
    assert!(excuse.starts_with("a failure did not repeat when run alone"), "{excuse}");
    let told = told.into_inner().unwrap();
    assert!(told.ends_with("the remaining 2 inputs with one job"), "{told}");
    for text in [told, excuse] {
        assert!(text.contains("time limit: too slow"), "{text}");
        assert!(text.contains("alone, the same input passed: time 0.800s of 2s"), "{text}");
    }
}
