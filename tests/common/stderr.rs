//! Drains a program's stderr, which may have any length. The local judge compiles this file too.

use std::io::Read;

/// Enough for all of Java's longest stack trace.
const EACH_END: usize = 64 << 10;
/// A stream that loses its middle gives a longer text than this, as a remark fills the gap.
pub const MOST_KEPT: usize = 2 * EACH_END;

pub fn start_and_end(mut stream: impl Read) -> String {
    let mut kept = Vec::new();
    let mut left_out = 0;
    while let Ok(1..) = stream.by_ref().take(EACH_END as u64).read_to_end(&mut kept) {
        if kept.len() > MOST_KEPT {
            left_out += kept.drain(EACH_END..kept.len() - EACH_END).len();
        }
    }
    if left_out > 0 {
        kept.splice(EACH_END..EACH_END, format!("\n[{left_out} bytes left out]\n").bytes());
    }
    String::from_utf8_lossy(&kept).into()
}
