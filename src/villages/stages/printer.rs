use crate::contest::printer::{Printer, raw_stdout};
use crate::villages::positions::solve;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let tokens: Vec<&str> = input.split_ascii_whitespace().collect();
    let answers = solve(tokens[1].as_bytes(), tokens[0].parse().unwrap());
    let mut printer = Printer::new(raw_stdout());
    printer.extend(answers.into_iter().map(|answer| answer as u64));
    printer.end_line();
    printer.finish();
}
