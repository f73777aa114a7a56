use crate::contest::printer::{Printer, raw_stdout};
use crate::contest::repeat::repeat;
use crate::rounds::linear::find_blocks;
use crate::rounds::tuned::bisect::{Answer, answer_for, bisect};
use std::io;

/// `linear` up to a bound on x, and bisection past it.
fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let s = input.split_ascii_whitespace().nth(1).unwrap().as_bytes();
    let n = s.len() as u32;
    let bound = n.min((f64::from(n) * f64::from(n.ilog2() + 1)).sqrt() as u32);
    let (mut state, mut huge) = (vec![(0, 0); bound as usize], Vec::new());
    for block in find_blocks(s) {
        let (l, r) = (block.l as u32, block.r as u32);
        for (x, (sets, free)) in (1..r - l + 1).zip(&mut state) {
            let room = r - l.max(*free);
            (*sets, *free) = (*sets + room / x, r - room % x);
        }
        if r - l > bound {
            huge.push((l, r));
        }
    }
    let mut printer = Printer::new(raw_stdout());
    printer.extend(state.iter().map(|&(sets, _)| sets.into()));
    if bound < n {
        let low = Answer { x: bound, sets: state[state.len() - 1].0 };
        let high = answer_for(&huge, n);
        bisect(&huge, low, high, &mut |sets, count| repeat(&mut printer, sets.into(), count));
    }
    printer.end_line();
    printer.finish();
}
