use crate::contest::printer::{Printer, raw_stdout};
use crate::contest::repeat::repeat;
use crate::rounds::linear::solve;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let s = input.split_ascii_whitespace().nth(1).unwrap().as_bytes();
    let mut printer = Printer::new(raw_stdout());
    let (mut latest, mut count) = (0, 0);
    for answer in solve(s) {
        if answer != latest {
            repeat(&mut printer, latest as u64, count);
            (latest, count) = (answer, 0);
        }
        count += 1;
    }
    repeat(&mut printer, latest as u64, count);
    printer.end_line();
    printer.finish();
}
