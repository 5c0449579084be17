//! The stand-in at the end of cf1110g.rs reads what proconio reads, or does not compile.

use crate::common::{CHECKOUT, Outcome};
use proconio::input;
use proconio::marker::{Bytes, Chars, Usize1};
use proconio::source::once::OnceSource;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::net::Ipv4Addr;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// Compiles statements, which may read from `source`, against the stand-in.
fn compile(statements: &str, folder: &TempDir) -> Outcome {
    let solution = fs::read_to_string(CHECKOUT.source("cf1110g")).unwrap();
    let (_, stand_in) = solution.split_once("mod proconio").unwrap();
    let program = format!(
        "use proconio::{{input, marker::*, source::once::OnceSource}};
        use std::net::Ipv4Addr;
        fn main() {{
            let mut source = OnceSource::new(std::io::stdin().lock());
            {statements}
        }}
        mod proconio{stand_in}"
    );
    fs::write(folder.path().join("main.rs"), program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "main.rs"]).current_dir(folder);
    Outcome::of(rustc, "")
}

/// The same code twice: as text for the stand-in, and as a function over the real proconio.
macro_rules! text_and_function {
    ($source:ident, $code:block) => {
        (stringify!($code), |text: &str| {
            let mut $source = OnceSource::from(text);
            $code
        })
    };
}

#[test]
fn the_stand_in_reads_the_same_values_as_proconio() {
    let (code, with_proconio) = text_and_function!(source, {
        input! {
            from &mut source,
            negative: i64,
            large: u64,
            others: (f64, char, String, bool, Ipv4Addr),
            mut n: usize,
            grid: [[i8; n]; n - 1],
            edges: [(Usize1, Usize1); n],
            words: (Bytes, Chars),
            single: (u8),
        }
        n += 1;
        input! { from &mut source, rows: [Chars; n] }
        format!("{:?}", (negative, large, others, grid, edges, words, single, rows))
    });
    let folder = tempdir().unwrap();
    let built = compile(&format!("println!(\"{{}}\", {code});"), &folder);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let with_stand_in = |text: &str| {
        Outcome::of(Command::new(folder.path().join(format!("main{EXE_SUFFIX}"))), text)
    };

    let text = "-5 10000000000 -1.5e3 x +007 true 10.0.0.1 2 -128 +127 1 2 2 3 Wn ab 9 a bc def";
    for blank in [" ", "\r\n", "\t\u{C}", "\u{B}", "\u{A0}", " \u{3000}"] {
        for text in [text.into(), text.replace(['x', 'W', 'b'], "\u{E9}")] {
            let text = text.replace(' ', blank);
            assert_eq!(with_stand_in(&text), Outcome::success(&with_proconio(&text)), "{text:?}");
        }
    }
    // What does not fit its type stops both.
    for (good, bad) in [("10000000000", "-1"), ("+127", "128"), ("1 2 2 3", "0 2 2 3"), ("def", "")]
    {
        let text = text.replace(good, bad);
        assert!(std::panic::catch_unwind(|| with_proconio(&text)).is_err(), "{text}");
        assert_eq!(with_stand_in(&text).status, Some(101), "{text}");
    }
}

#[test]
fn what_the_stand_in_cannot_read_does_not_compile() {
    for (statements, compiles) in [
        ("type Vertex = u16; input! { from &mut source, v: Vertex }", true),
        ("type Vertex = Usize1; input! { from &mut source, v: Vertex }", false),
        ("type Row = Bytes; input! { from &mut source, row: Row }", false),
        ("input! { from &mut source, v: Isize1 }", false),
        ("input! { from &mut source, counted: [u8] }", false),
        ("input! { n: usize }", false),
        ("input! { from &mut source, v: std::num::NonZeroU8 }", false),
        ("#[proconio::fastout] fn solve() {}", false),
    ] {
        let built = compile(statements, &tempdir().unwrap());
        assert_eq!(built.status == Some(0), compiles, "{statements}: {}", built.stderr);
    }
}
