// ANCHOR: positions
pub fn positions(s: &[u8]) -> Vec<u32> {
    let mut p = vec![0; s.len()];
    let mut m = 0;
    for (stop, &c) in s.iter().enumerate() {
        p[m] = stop as u32;
        m += usize::from(c == b'1');
    }
    p.truncate(m);
    p
}
// ANCHOR_END: positions

pub fn solve(s: &[u8], k: usize) -> Vec<usize> {
    let p = positions(s);
    let m = p.len();
    (0..m).map(|i| 2 * (p[(i + k).min(m - 1)] - p[i]) as usize).collect()
}
