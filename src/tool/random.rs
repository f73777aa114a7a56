//! Seeded random strings. A seed must give the same string on every platform and in every release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use std::ops::RangeInclusive;

/// ChaCha's stream is fixed for good; the range sampling of `rand` is not, so it is done here.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let width = (range.end() - range.start() + 1) as u64;
        range.start() + (self.0.next_u64() % width) as usize
    }

    /// From 1 to `most`, with every number of binary digits equally likely.
    pub fn any_size(&mut self, most: usize) -> usize {
        let least = 1 << self.within(0..=most.ilog2() as usize);
        self.within(least..=most.min(2 * least - 1))
    }

    /// `n` characters in stretches, each drawn from one of the `bags` and ended by a digit. The
    /// stretches are either a few large ones, or of every size.
    pub fn patchwork(&mut self, bags: &[&[u8]], n: usize) -> Vec<u8> {
        let coarse = self.within(0..=1) == 0;
        let longest = if coarse { n.div_ceil(self.within(2..=6)) } else { self.any_size(n) };
        let mut s = Vec::with_capacity(n);
        while s.len() < n {
            let bag = bags[self.within(0..=bags.len() - 1)];
            let length = if coarse { self.within(1..=longest) } else { self.any_size(longest) };
            s.extend(self.string(bag, length));
            s.extend(self.string(b"01", 1));
        }
        s.truncate(n);
        s
    }

    /// `n` characters drawn from `bag`. Repeat a character in the bag to make it likelier.
    pub fn string(&mut self, bag: &[u8], n: usize) -> Vec<u8> {
        self.runs(bag, n, 1)
    }

    /// `n` characters drawn from `bag`, each repeated from 1 to `longest` times.
    pub fn runs(&mut self, bag: &[u8], n: usize, longest: usize) -> Vec<u8> {
        let mut s = Vec::with_capacity(n);
        while s.len() < n {
            let c = bag[self.within(0..=bag.len() - 1)];
            let length = if longest > 1 { self.within(1..=longest) } else { 1 };
            s.resize(n.min(s.len() + length), c);
        }
        s
    }
}

/// The first `n` characters of `pattern` repeated for ever.
pub fn periodic(pattern: &[u8], n: usize) -> Vec<u8> {
    pattern.iter().copied().cycle().take(n).collect()
}
