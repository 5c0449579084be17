//! Programs for the judge to reject: `wrong PROBLEM FAULT`. With the fault `none` they are right.
//! A prelude, such as `sleep 200`, may come before PROBLEM. The suite holds each one's verdict.

mod abc398e;
mod agc014d;
mod cf1110g;
mod preludes;
mod trees;
mod unruly;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_known = match preludes::run(&words) {
        ["agc014d", fault] => agc014d::main(fault),
        ["cf1110g", fault] => cf1110g::main(fault),
        ["abc398e", fault] => abc398e::main(fault),
        ["keep-input", file] => agc014d::keep_input(file),
        ["unruly", fault, rest @ ..] => unruly::main(fault, rest),
        _ => None,
    };
    if is_known.is_none() {
        eprintln!("error: expected a PROBLEM and a FAULT from examples/wrong/PROBLEM.rs");
        std::process::exit(2);
    }
}
