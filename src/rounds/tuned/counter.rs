use super::bisect::{Answer, answer_for, bisect};
use super::blocks::LongBlocks;
use super::lanes::{Lanes, take_sets_in_lanes};
use super::short::ShortSets;
use super::words::{SHORT, Word, window_ends, word};

/// Takes a game piece by piece. Short sets go by table, middle ones by lanes, long ones by bisection.
pub struct Counter {
    n: usize,
    before: Word,
    seen_digit: bool,
    short: ShortSets,
    blocks: LongBlocks,
    middle: Vec<Lanes>,
    /// The blocks that hold a set too long for `middle`.
    huge: Vec<(u32, u32)>,
}

fn share(middle: &mut [Lanes], huge: &mut Vec<(u32, u32)>, l: u32, r: u32) {
    let (wanted, groups) = (((r - l) as usize - SHORT + 7) / 8, middle.len());
    take_sets_in_lanes(&mut middle[..wanted.min(groups)], l, r);
    if wanted > groups {
        huge.push((l, r));
    }
}

impl Counter {
    pub fn new(n: usize) -> Self {
        let bound = (n as f64 * f64::from(usize::BITS - n.leading_zeros())).sqrt() as usize;
        let middle = (SHORT + 1..=bound).step_by(8).map(Lanes::new).collect();
        let (short, blocks, huge) = Default::default();
        Counter { n, before: [0, 0], seen_digit: false, short, blocks, middle, huge }
    }

    /// The length of every piece but the last must be a multiple of 64.
    pub fn add(&mut self, piece: &[u8]) {
        for now in piece.chunks(64).map(word) {
            let ends = window_ends(self.before, now);
            self.short.add(&ends);
            let (middle, huge) = (&mut self.middle, &mut self.huge);
            self.blocks.add(now, ends[SHORT + 1], |l, r| share(middle, huge, l, r));
            self.seen_digit |= now[0] != now[1];
            self.before = now;
        }
    }

    /// Calls `emit(sets, count)` to say that the next `count` answers are all `sets`.
    pub fn finish(&mut self, mut emit: impl FnMut(u32, usize)) {
        let n = self.n as u32;
        self.add(b" "); // A round that nobody wins ends the last block.
        if !self.seen_digit && self.n > SHORT {
            share(&mut self.middle, &mut self.huge, 0, n);
        }
        self.short.sets[1] = n;
        let middle = self.middle.iter().flat_map(|group| &group.sets);
        let mut last = Answer { x: 0, sets: 0 };
        for &sets in self.short.sets[1..].iter().chain(middle).take(self.n) {
            emit(sets, 1);
            last = Answer { x: last.x + 1, sets };
        }
        if last.x < n {
            bisect(&self.huge, last, answer_for(&self.huge, n), &mut emit);
        }
    }
}
