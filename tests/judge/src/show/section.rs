//! A heading and an indented text, whose middle is left out if it is long.

use super::escape::printable;

const LINES_AT_EACH_END: usize = 15;
const LONGEST_LINE: usize = 200;

/// The lines whose indices are in `kept` are shown wherever they are.
pub fn section(heading: &str, text: &str, kept: &[usize]) -> String {
    let count = text.lines().count();
    let mut shown = format!("{heading}:\n");
    if count == 0 {
        shown += "  (nothing)\n";
    }
    let middle = LINES_AT_EACH_END..count.saturating_sub(LINES_AT_EACH_END);
    let mut left_out = 0;
    for (index, line) in text.lines().enumerate() {
        if middle.len() > 1 && middle.contains(&index) && !kept.contains(&index) {
            left_out += 1;
            continue;
        }
        if left_out > 0 {
            shown += &format!("  ... {left_out} more lines\n");
            left_out = 0;
        }
        let start: String = line.chars().take(LONGEST_LINE).collect();
        let cut = if start == line { "" } else { "..." };
        shown += &format!("  {}{cut}\n", printable(&start.replace('\t', "    ")));
    }
    shown
}
