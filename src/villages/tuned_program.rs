use super::tuned::{append_bits, for_each_batch};
use crate::contest::printer::{Printer, raw_stdout};
use crate::contest::stream::{for_each_piece, read_number};
use std::io::Write;

pub fn print_trips(road: &[u8], k: usize, out: impl Write) {
    let mut printer = Printer::new(out);
    for_each_batch(road, k, |trips| printer.extend(trips.iter().map(|&trip| trip.into())));
    printer.end_line();
    printer.finish();
}

fn main() {
    let (k, mut road) = (read_number(), Vec::new());
    // Blanks around the string are empty stops before the first village or after the last.
    for_each_piece(|piece| append_bits(&mut road, piece));
    print_trips(&road, k, raw_stdout());
}
