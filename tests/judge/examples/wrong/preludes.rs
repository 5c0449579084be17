//! Things that a program does before it starts on its problem.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

/// Runs the preludes that the words start with, and returns the other words.
pub fn run<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let [name, argument, rest @ ..] = words else { return words };
    let milliseconds = || Duration::from_millis(argument.parse().unwrap());
    match *name {
        "announce" => fs::write(argument, "").unwrap(),
        "crash-once" => assert!(fs::File::create_new(argument).is_err()),
        "err-in-run" => err_in_run(argument.parse().unwrap()),
        "hang-once" => hang_once(argument),
        "hold" => hold(argument.parse().unwrap()),
        "hog-once" => hog_once(argument),
        "meet" => meet_another_run(argument),
        "share" => crash_in_company(argument),
        "nap" => nap_for(milliseconds()),
        "print" => println!("{argument}"),
        "print-variable" => println!("{}", std::env::var(argument).unwrap_or("unset".into())),
        "sleep" => std::thread::sleep(milliseconds()),
        #[cfg(target_os = "linux")]
        "work" => work_for(milliseconds()),
        "take-memory" => take_memory(argument),
        _ => return words,
    }
    run(rest)
}

/// By CPU time, however long that takes.
#[cfg(target_os = "linux")]
fn work_for(time: Duration) {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    loop {
        let usage = getrusage(UsageWho::RUSAGE_SELF).unwrap();
        if (usage.user_time() + usage.system_time()).num_milliseconds() > time.as_millis() as i64 {
            return;
        }
    }
}

fn meet_another_run(folder: &str) {
    fs::create_dir_all(format!("{folder}/{}", std::process::id())).unwrap();
    while fs::read_dir(folder).unwrap().count() < 2 {
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The file lists megabytes. Each run uses the first number, and removes it.
fn take_memory(file: &str) {
    let list = fs::read_to_string(file).unwrap();
    let (first, rest) = list.split_once(' ').unwrap_or((&list, ""));
    fs::write(file, rest).unwrap();
    hold(first.parse().unwrap());
}

fn hold(megabytes: usize) {
    black_box(vec![1_u8; megabytes << 20].leak());
}

/// Counts the runs in the current folder, from 1.
fn err_in_run(number: usize) {
    let claims = |run: &usize| fs::File::create_new(format!("run-{run}")).is_ok();
    if !fs::exists(format!("run-{number}")).unwrap() && (1..).find(claims) == Some(number) {
        fs::write("erred-on", std::io::read_to_string(std::io::stdin()).unwrap()).unwrap();
        println!("Perhaps");
        std::process::exit(0);
    }
}

fn hang_once(file: &str) {
    if fs::File::create_new(file).is_ok() {
        std::thread::sleep(crate::unruly::A_WHILE);
    }
}

fn hog_once(file: &str) {
    if fs::File::create_new(file).is_ok() {
        crate::unruly::hog(300);
    }
}

/// Like a program with a fixed file.
fn crash_in_company(file: &str) {
    let lock = fs::File::create(file).unwrap();
    lock.try_lock().expect("no other copy has the file");
    fs::write(file, "written").unwrap();
    std::thread::sleep(Duration::from_millis(2));
}

/// In naps too short for one to be seen twice.
fn nap_for(time: Duration) {
    let start = std::time::Instant::now();
    while start.elapsed() < time {
        std::thread::sleep(Duration::from_micros(200));
    }
}
