use super::linear::solve;

// ANCHOR: main
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    // The first token is n, which the string knows too.
    let s = tokens[1].as_bytes();

    let mut out = BufWriter::new(io::stdout());
    for answer in solve(s) {
        write!(out, "{answer} ")?;
    }
    writeln!(out)?;
    out.flush()
}
// ANCHOR_END: main
