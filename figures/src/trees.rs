//! What the figures on Trees share.

use crate::input::{Input, MAX_LENGTH, Number};
use binary_runs::trees::samples::SAMPLES;

pub const SAMPLE: &str = SAMPLES[4].0;
pub const K: Number = Number { name: "k", least: 0, most: MAX_LENGTH, initial: SAMPLES[4].1 };
pub const A: Number = Number { name: "a", least: 1, most: MAX_LENGTH, initial: 2 };

/// The `k` to draw, and the words that begin each sentence if it is not the one that was typed.
pub fn budget(input: &Input) -> (usize, String) {
    match (input.numbers[0], input.s.len()) {
        (k, n) if k > n => (n, format!("No more than n flips can be used, so k counts as {n}. ")),
        (k, _) => (k, String::new()),
    }
}
