//! A heading and an indented text, whose middle is left out if it is long.

use super::escape::printable;

pub const LINES_AT_EACH_END: usize = 15;
const LONGEST_LINE: usize = 200;

/// Whether a section leaves some of it out, even with the usual number of lines at each end.
pub fn is_long(text: &str) -> bool {
    text.lines().nth(2 * LINES_AT_EACH_END + 1).is_some()
}

/// How much of what a program printed is in a text.
#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// So a count of the lines that a section leaves out could be too low.
    MaybeCut,
}

/// The lines whose indices are in `kept` are shown wherever they are.
pub fn section(heading: &str, text: &str, lines_at_each_end: usize, kept: &[usize]) -> String {
    section_of(Extent::Whole, heading, text, lines_at_each_end, kept)
}

pub fn section_of(
    extent: Extent,
    heading: &str,
    text: &str,
    lines_at_each_end: usize,
    kept: &[usize],
) -> String {
    let count = text.lines().count();
    let mut shown = format!("{heading}:\n");
    if count == 0 {
        shown += "  (nothing)\n";
    }
    let middle = lines_at_each_end..count.saturating_sub(lines_at_each_end);
    let may_go = |index| middle.contains(&index) && !kept.contains(&index);
    let mut left_out = 0;
    for (index, line) in text.lines().enumerate() {
        // A single line takes no more room than the remark on it would.
        if may_go(index) && (left_out > 0 || may_go(index + 1)) {
            left_out += 1;
            continue;
        }
        if left_out > 0 {
            match extent {
                Extent::Whole => shown += &format!("  ... {left_out} more lines\n"),
                Extent::MaybeCut => shown += "  ... more lines\n",
            }
            left_out = 0;
        }
        let start: String = line.chars().take(LONGEST_LINE).collect();
        let cut = if start == line { "" } else { "..." };
        shown += &format!("  {}{cut}\n", printable(&start.replace('\t', "    ")));
    }
    shown
}
