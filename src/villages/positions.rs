// ANCHOR: positions
/// The stops that have a village, from left to right.
pub fn positions(s: &[u8]) -> Vec<usize> {
    let mut p = Vec::new();
    for stop in 0..s.len() {
        if s[stop] == b'1' {
            p.push(stop);
        }
    }
    p
}
// ANCHOR_END: positions

// ANCHOR: solve
pub fn solve(s: &[u8], k: usize) -> Vec<usize> {
    let p = positions(s);
    let m = p.len();
    let mut trips = Vec::new();
    for i in 0..m {
        let turn = (i + k).min(m - 1);
        trips.push(2 * (p[turn] - p[i]));
    }
    trips
}
// ANCHOR_END: solve
