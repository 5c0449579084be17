//! Drains a program's stderr, which may have any length.

use std::collections::VecDeque;
use std::io::Read;

/// Enough for all of Java's longest stack trace.
const BYTES_AT_EACH_END: usize = 64 << 10;

pub fn start_and_end(mut stream: impl Read) -> String {
    let mut kept = Vec::new();
    let _ = stream.by_ref().take(BYTES_AT_EACH_END as u64).read_to_end(&mut kept);

    let mut end = VecDeque::<u8>::new();
    let mut left_out = 0;
    let mut block = [0; 8192];
    while let Ok(size @ 1..) = stream.read(&mut block) {
        end.extend(&block[..size]);
        let surplus = end.len().saturating_sub(BYTES_AT_EACH_END);
        end.drain(..surplus);
        left_out += surplus;
    }
    if left_out > 0 {
        kept.extend(format!("\n[{left_out} bytes left out]\n").bytes());
    }
    kept.extend(end);
    String::from_utf8_lossy(&kept).into()
}
