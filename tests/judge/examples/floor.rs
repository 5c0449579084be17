//! The benchmark's floor: a process that only reads its input.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut block = vec![0; 1 << 16];
    while io::stdin().read(&mut block)? > 0 {}
    Ok(())
}
