//! A number with its noun, or in its unit.

use std::time::Duration;

pub fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}

/// Prints as it was typed. `as_secs_f64` rounds twice, and makes 1.1400000000000001 of 1.14.
pub fn in_seconds(time: Duration) -> f64 {
    time.div_duration_f64(Duration::from_secs(1))
}
