use super::tuned::solve;
use crate::contest::printer::{Printer, raw_stdout};
use std::io;
use std::io::Write;

pub fn print_beauties<'a>(cases: impl Iterator<Item = (&'a [u8], usize)>, out: impl Write) {
    let mut printer = Printer::new(out);
    for (s, k) in cases {
        printer.extend(solve(s, k));
        printer.end_line();
    }
    printer.finish();
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    // After t, each case is three tokens: n, k and s.
    let cases = tokens[1..].chunks_exact(3);
    print_beauties(cases.map(|case| (case[2].as_bytes(), case[1].parse().unwrap())), raw_stdout());
}
