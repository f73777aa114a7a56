// ANCHOR: bisect
#[derive(Clone, Copy)]
pub struct Answer {
    pub x: u32,
    pub sets: u32,
}

/// The list must hold every block of length `x` or more.
pub fn answer_for(blocks: &[(u32, u32)], x: u32) -> Answer {
    let (mut sets, mut free) = (0, 0);
    for &(l, r) in blocks {
        let room = r - l.max(free);
        (sets, free) = (sets + room / x, r - room % x);
    }
    Answer { x, sets }
}

/// Emits the answers after `low` and up to `high`.
pub fn bisect(blocks: &[(u32, u32)], low: Answer, high: Answer, emit: &mut impl FnMut(u32, usize)) {
    if low.sets == high.sets || low.x + 1 == high.x {
        emit(high.sets, (high.x - low.x) as usize);
    } else {
        let middle = answer_for(blocks, (low.x + high.x) / 2);
        bisect(blocks, low, middle, emit);
        bisect(blocks, middle, high, emit);
    }
}
// ANCHOR_END: bisect
