use super::words::SHORT;

// ANCHOR: play_ends
/// Plays the greedy rule on `width` rounds, of which `ends` marks those that could end a set.
/// The low byte marks which of the next eight rounds may end one; the count starts at bit 7x.
fn play_ends(mut ends: u128, width: usize, x: usize) -> u64 {
    let (mut sets, mut allowed) = (0, u128::MAX);
    while ends != 0 {
        sets += 1;
        allowed = u128::MAX << (ends.trailing_zeros() as usize + x);
        ends &= allowed;
    }
    sets << (7 * x) | (allowed >> width) as u64 & 0xff
}
// ANCHOR_END: play_ends

// ANCHOR: look_up
/// Plays one word for each x from 2 to `SHORT`, and returns the sum of the table's entries.
#[inline(always)]
fn look_up(by_byte: &[[u64; 256]], ends: &[u64], latest: &mut [u64]) -> u64 {
    let mut sum = 0;
    for byte in 0..8 {
        for x in 2..SHORT + 1 {
            let allowed_ends = ends[x] >> (8 * byte) & latest[x] & 0xff;
            latest[x] = by_byte[x][allowed_ends as usize];
            sum += latest[x];
        }
    }
    sum
}
// ANCHOR_END: look_up

/// Counts the sets for each x from 2 to `SHORT`. Every array is indexed by x.
pub struct ShortSets {
    by_byte: [[u64; 256]; SHORT + 1],
    /// For a word in which any round could end a set, by the number of rounds to wait.
    by_word: [[u64; 9]; SHORT + 1],
    latest: [u64; SHORT + 1],
    pub sets: [u32; SHORT + 1],
}

impl Default for ShortSets {
    fn default() -> Self {
        let (mut by_byte, mut by_word) = ([[0; 256]; SHORT + 1], [[0; 9]; SHORT + 1]);
        for x in 2..SHORT + 1 {
            by_byte[x] = std::array::from_fn(|ends| play_ends(ends as u128, 8, x));
            by_word[x] = std::array::from_fn(|wait| play_ends((u64::MAX << wait).into(), 64, x));
        }
        ShortSets { by_byte, by_word, latest: [0xff; SHORT + 1], sets: [0; SHORT + 1] }
    }
}

impl ShortSets {
    pub fn add(&mut self, ends: &[u64; SHORT + 2]) {
        let (latest, mut sum) = (&mut self.latest, 0);
        if ends[2] == 0 {
            return latest.fill(0xff);
        } else if ends[SHORT] == u64::MAX {
            for x in 2..SHORT + 1 {
                latest[x] = self.by_word[x][(latest[x] as u8).trailing_zeros() as usize];
                sum += latest[x];
            }
        } else {
            sum = look_up(&self.by_byte, ends, latest);
        }
        for x in 2..SHORT + 1 {
            self.sets[x] += (sum >> (7 * x)) as u32 & 0x7f;
        }
    }
}
