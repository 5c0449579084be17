//! Programs that solve nothing, and try the judge's patience instead.

use std::io::{Write, stderr, stdout};
use std::process::Command;
use std::time::Duration;

/// Long enough for any time limit here; short enough not to linger if a test fails.
const A_WHILE: Duration = Duration::from_secs(90);

pub fn main(fault: &str, rest: &[&str]) {
    match (fault, rest) {
        ("never-read", _) => std::thread::sleep(A_WHILE),
        ("silent", _) => {}
        ("flood", _) => while stdout().write_all(&[b'x'; 4096]).is_ok() {},
        ("flood-stderr", _) => while stderr().write_all(&[b'x'; 4096]).is_ok() {},
        ("hog", _) => {
            let _memory = std::hint::black_box(vec![1_u8; 300 << 20]);
            std::thread::sleep(A_WHILE);
        }
        ("extra-word", _) => println!("Draw done"),
        ("escape-codes", _) => println!("\u{1b}[2JFirst"),
        // The child shares our stdout, and holds a lock on a file for as long as it lives.
        ("leave-child" | "stay-with-child", [file]) => {
            let mut command = Command::new(std::env::current_exe().unwrap());
            let locked = std::fs::File::create(file).unwrap();
            locked.lock().unwrap();
            command.args(["unruly", "never-read"]).stdin(locked);
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            let child = command.spawn();
            std::fs::write(file, "started").unwrap();
            println!("First");
            if fault == "stay-with-child" {
                child.unwrap().wait().unwrap();
            }
        }
        _ => crate::unknown_fault(),
    }
}
