use super::positions::solve;

// ANCHOR: main
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    let k: usize = tokens[0].parse().unwrap();
    let s = tokens[1].as_bytes();

    let mut out = BufWriter::new(io::stdout());
    for answer in solve(s, k) {
        write!(out, "{answer} ")?;
    }
    writeln!(out)?;
    out.flush()
}
// ANCHOR_END: main
