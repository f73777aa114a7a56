// ANCHOR: drive
/// The stop at which the bus from `start` turns back.
pub fn drive(s: &[u8], k: usize, start: usize, last_village: usize) -> usize {
    let mut stop = start;
    let mut met = 0;
    while met < k && stop < last_village {
        stop += 1;
        if s[stop] == b'1' {
            met += 1;
        }
    }
    stop
}
// ANCHOR_END: drive

// ANCHOR: solve
pub fn solve(s: &[u8], k: usize) -> Vec<usize> {
    let mut last_village = 0;
    for stop in 0..s.len() {
        if s[stop] == b'1' {
            last_village = stop;
        }
    }
    let mut trips = Vec::new();
    for start in 0..s.len() {
        if s[start] == b'1' {
            let turn = drive(s, k, start, last_village);
            trips.push(2 * (turn - start));
        }
    }
    trips
}
// ANCHOR_END: solve
