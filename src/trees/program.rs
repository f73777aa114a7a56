use super::splits::solve;

// ANCHOR: main
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    let t: usize = tokens[0].parse().unwrap();

    let mut out = BufWriter::new(io::stdout());
    for case in 0..t {
        // After t, each case is three tokens: n, k and s.
        let k: usize = tokens[3 * case + 2].parse().unwrap();
        let s = tokens[3 * case + 3].as_bytes();
        for answer in solve(s, k) {
            write!(out, "{answer} ")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
// ANCHOR_END: main
