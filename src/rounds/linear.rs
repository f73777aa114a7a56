// ANCHOR: blocks
/// A one-player window `[l, r)` that cannot be made longer.
pub struct Block {
    pub l: usize,
    pub r: usize,
}

/// The blocks, from left to right.
pub fn find_blocks(s: &[u8]) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut l = 0;
    let mut last_digit: Option<usize> = None;
    for i in 0..s.len() {
        if s[i] == b'?' {
            continue;
        }
        if let Some(last) = last_digit {
            if s[last] != s[i] {
                blocks.push(Block { l, r: i });
                l = last + 1;
            }
        }
        last_digit = Some(i);
    }
    blocks.push(Block { l, r: s.len() });
    blocks
}
// ANCHOR_END: blocks

// ANCHOR: solve
pub fn solve(s: &[u8]) -> Vec<usize> {
    let mut sets = vec![0; s.len() + 1];
    let mut free = vec![0; s.len() + 1];
    for block in find_blocks(s) {
        let length = block.r - block.l;
        for x in 1..=length {
            let start = block.l.max(free[x]);
            let count = (block.r - start) / x;
            sets[x] += count;
            free[x] = start + count * x;
        }
    }
    sets[1..].to_vec()
}
// ANCHOR_END: solve
