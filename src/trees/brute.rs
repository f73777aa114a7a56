// ANCHOR: longest_run
pub fn longest_run(planting: &[u8], c: u8) -> usize {
    let mut longest = 0;
    let mut length = 0;
    for &tree in planting {
        length = if tree == c { length + 1 } else { 0 };
        longest = longest.max(length);
    }
    longest
}
// ANCHOR_END: longest_run

// ANCHOR: solve
/// Tries every way to flip up to `k` trees from index `i` on. `best[a]` is the best beauty so far.
pub fn try_flips(planting: &mut [u8], k: usize, i: usize, best: &mut [usize]) {
    if i == planting.len() || k == 0 {
        let l0 = longest_run(planting, b'0');
        let l1 = longest_run(planting, b'1');
        for a in 0..best.len() {
            best[a] = best[a].max(a * l0 + l1);
        }
        return;
    }
    try_flips(planting, k, i + 1, best);
    let tree = planting[i];
    planting[i] = if tree == b'0' { b'1' } else { b'0' };
    try_flips(planting, k - 1, i + 1, best);
    planting[i] = tree;
}

pub fn solve(s: &[u8], k: usize) -> Vec<usize> {
    let mut planting = s.to_vec();
    let mut best = vec![0; s.len() + 1];
    try_flips(&mut planting, k, 0, &mut best);
    best[1..].to_vec()
}
// ANCHOR_END: solve
