//! Compares a program's output with the expected one, token by token.

use super::run::{Fault, Run, TOKENS_SHOWN, excerpt};
use itertools::Itertools;

pub fn compare(problem: &str, mut run: Run, expected: &str) -> Result<(), Fault> {
    let expected = expected.split_whitespace().map(String::from).collect_vec();
    let mut found = run.next_tokens(expected.len() + TOKENS_SHOWN);
    // Codeforces skips a byte order mark.
    if let Some(first) = found.first_mut().filter(|_| problem == "cf1110g") {
        *first = first.trim_start_matches('\u{FEFF}').into();
    }

    let agreeing = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
    let mistake = (found != expected).then(|| format!("answer {} is wrong", agreeing + 1));
    let [expected, found] = [expected, found].map(|tokens| excerpt(&tokens, agreeing));
    run.verdict(mistake, &format!("  expected: {expected}\n  found:    {found}"))
}
