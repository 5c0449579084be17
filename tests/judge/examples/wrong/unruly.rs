//! Programs that solve nothing, and try the judge's patience instead.

#[cfg(unix)]
use nix::sys::resource::{Resource, getrlimit};
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{Write, read_to_string, stderr, stdin, stdout};
use std::path::Path;
use std::process::{Command, exit};
use std::time::{Duration, Instant};

/// Longer than the tests' patience; short enough not to linger for ever if a test fails.
pub const A_WHILE: Duration = Duration::from_secs(200);

pub fn main(fault: &str, rest: &[&str]) -> Option<()> {
    match (fault, rest) {
        ("never-read", _) => std::thread::sleep(A_WHILE),
        ("spin", _) => spin(),
        ("silent", _) => {}
        ("flood", _) => while stdout().write_all(&[b'x'; 4096]).is_ok() {},
        ("blanks-after", [word, megabytes]) => {
            print!("{word}{}", " ".repeat(megabytes.parse::<usize>().ok()? << 20));
        }
        #[cfg(unix)]
        ("write-without-waiting", [word]) => write_without_waiting(word),
        #[cfg(unix)]
        ("print-file-limit", _) => println!("{}", getrlimit(Resource::RLIMIT_FSIZE).ok()?.0),
        ("flood-stderr", _) => while stderr().write_all(&[b'x'; 4096]).is_ok() {},
        ("hog", [megabytes]) => hog(megabytes.parse().ok()?),
        ("two-hogs", _) => {
            let _child = another(&["hog", "150"]).spawn();
            hog(150);
        }
        ("print", words) => println!("{}", words.join(" ")),
        ("count-lines", _) => println!("{}", stdin().lines().count()),
        ("blank-lines", _) => while stdout().write_all(b"\n").is_ok() {},
        ("abort", _) => std::process::abort(),
        ("read-and-abort", _) => {
            read_to_string(stdin()).unwrap();
            std::process::abort();
        }
        ("no-newline", _) => print!("Second"),
        ("half-line", _) => {
            print!("Second");
            stdout().flush().unwrap();
            std::thread::sleep(A_WHILE);
        }
        ("escape-codes", _) => println!("\u{1b}[2JFirst"),
        ("list", words) => eprintln!("{words:?}"),
        ("panic", _) => panic!("the message"),
        ("panic-after-debug-output", _) => {
            eprint!("{}", "debug\n".repeat(50_000));
            panic!("the message");
        }
        ("deep", _) => {
            // Only on 40 vertices or more, so that the depth of the tree can be the cause.
            let depth = if stdin().lines().count() >= 40 { 20_000 } else { 0 };
            // Rust's own words may change, and the judge's hint may then be lost.
            eprintln!("thread 'main' has overflowed its stack");
            descend(depth);
        }
        ("java", _) => crash_like_java(),
        ("replay", [folder]) => replay(Path::new(folder)),
        ("leave-child", [folder]) => with_child(Path::new(folder), false),
        ("stay-with-child", [folder]) => with_child(Path::new(folder), true),
        ("hold-lock", [folder]) => hold_lock(Path::new(folder)),
        _ => return None,
    }
    Some(())
}

fn another(words: &[&str]) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("unruly").args(words);
    command
}

/// As Node does before `process.exit`: what the first write does not take is lost.
#[cfg(unix)]
fn write_without_waiting(word: &str) {
    use nix::fcntl::{F_SETFL, OFlag, fcntl};
    fcntl(stdout(), F_SETFL(OFlag::O_NONBLOCK)).unwrap();
    let text = " ".repeat(8 << 20) + word;
    nix::unistd::write(stdout(), text.as_bytes()).unwrap();
}

fn spin() {
    let start = Instant::now();
    while start.elapsed() < A_WHILE {}
}

pub fn hog(megabytes: usize) {
    let _memory = black_box(vec![1_u8; megabytes << 20]);
    std::thread::sleep(A_WHILE);
}

/// Each level needs about 1 KB of stack.
fn descend(depth: usize) {
    let frame = black_box([0_u8; 1000]);
    if depth > 0 {
        descend(depth - 1);
    }
    black_box(&frame);
}

fn crash_like_java() {
    stdin().lines().next();
    let debug_output: String = (0..50_000).map(|line| format!("debug {line}\n")).collect();
    let trace = "\tat Main.dfs(Main.java:12)\n".repeat(1023);
    eprintln!("{debug_output}Exception in thread \"main\" java.lang.StackOverflowError");
    eprintln!("{trace}\tat Main.main(Main.java:3)");
    exit(1);
}

/// Expects the folder's first `.in` as its input, prints its `.out`, and removes the two.
fn replay(folder: &Path) {
    let input = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).min().unwrap();
    assert!(read_to_string(stdin()).unwrap() == fs::read_to_string(&input).unwrap(), "{input:?}");
    print!("{}", fs::read_to_string(input.with_extension("out")).unwrap());
    fs::remove_file(input.with_extension("out")).unwrap();
    fs::remove_file(input).unwrap();
}

/// The child shares our stdout and stderr, and leaves our process group.
fn with_child(folder: &Path, waits: bool) {
    let mut command = another(&["hold-lock"]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.arg(folder).spawn();
    while !folder.join("started").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    println!("First");
    if waits {
        child.unwrap().wait().unwrap();
    }
}

/// The lock is held for as long as this process lives.
fn hold_lock(folder: &Path) {
    let lock = File::create(folder.join("lock")).unwrap();
    lock.lock().unwrap();
    fs::write(folder.join("started"), "").unwrap();
    std::thread::sleep(A_WHILE);
}
