use super::words::Word;

// ANCHOR: block_ends
/// Marks the round just after each block that holds this player's digit.
#[inline(always)]
fn block_ends(may_have_won: u64, other_may_have_won: u64, carry: &mut u128) -> u64 {
    let surely_won = may_have_won & !other_may_have_won;
    let sum = u128::from(may_have_won) + u128::from(surely_won) + *carry;
    *carry = sum >> 64;
    sum as u64 & !may_have_won
}
// ANCHOR_END: block_ends

/// Finds the long blocks that hold a digit, one word at a time.
#[derive(Default)]
pub struct LongBlocks {
    /// The position of the next word.
    base: u32,
    /// For each player: where the streak that reaches `base` begins, and whether it holds a digit.
    start: [u32; 2],
    carry: [u128; 2],
    long_carry: u64,
}

impl LongBlocks {
    /// Visits each block `[l, r)` with `r` in this word whose last round is marked in `long`.
    #[inline(always)]
    pub fn add(&mut self, now: Word, long: u64, mut visit: impl FnMut(u32, u32)) {
        let of_alice = block_ends(now[0], now[1], &mut self.carry[0]);
        let of_bob = block_ends(now[1], now[0], &mut self.carry[1]);
        let mut ends = (of_alice | of_bob) & (long << 1 | self.long_carry);
        let after_last_loss = |player: usize, rounds: u64| {
            let losses = !now[player] & rounds;
            if losses == 0 { self.start[player] } else { self.base + 64 - losses.leading_zeros() }
        };
        while ends != 0 {
            let bit = ends.trailing_zeros();
            visit(after_last_loss((of_bob >> bit & 1) as usize, (1 << bit) - 1), self.base + bit);
            ends &= ends - 1;
        }
        self.start = [after_last_loss(0, u64::MAX), after_last_loss(1, u64::MAX)];
        (self.base, self.long_carry) = (self.base + 64, long >> 63);
    }
}
