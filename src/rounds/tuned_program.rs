use super::tuned::counter::Counter;
use crate::contest::printer::{Printer, raw_stdout};
use crate::contest::repeat::repeat;
use crate::contest::stream::{for_each_piece, read_number};
use std::io::Write;

pub fn print_sets(counter: &mut Counter, out: impl Write) {
    let mut printer = Printer::new(out);
    counter.finish(|sets, count| repeat(&mut printer, sets.into(), count));
    printer.end_line();
    printer.finish();
}

fn main() {
    let mut counter = Counter::new(read_number());
    // Blanks around the string are rounds that nobody won, and so belong to no set.
    for_each_piece(|piece| counter.add(piece));
    print_sets(&mut counter, raw_stdout());
}
