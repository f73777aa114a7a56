use super::positions;

// ANCHOR: counts_stops
pub fn counts_stops(s: &[u8], k: usize) -> Vec<usize> {
    let p = positions::positions(s);
    let m = p.len();
    let mut trips = Vec::new();
    for i in 0..m {
        let end = (p[i] + k).min(p[m - 1]);
        trips.push(2 * (end - p[i]));
    }
    trips
}
// ANCHOR_END: counts_stops

// ANCHOR: counts_its_own_village
pub fn counts_its_own_village(s: &[u8], k: usize) -> Vec<usize> {
    let p = positions::positions(s);
    let m = p.len();
    let mut trips = Vec::new();
    for i in 0..m {
        let turn = (i + k - 1).min(m - 1);
        trips.push(2 * (p[turn] - p[i]));
    }
    trips
}
// ANCHOR_END: counts_its_own_village

// ANCHOR: drives_to_the_end
pub fn drives_to_the_end(s: &[u8], k: usize) -> Vec<usize> {
    let p = positions::positions(s);
    let m = p.len();
    let mut trips = Vec::new();
    for i in 0..m {
        let end = if i + k < m { p[i + k] } else { s.len() - 1 };
        trips.push(2 * (end - p[i]));
    }
    trips
}
// ANCHOR_END: drives_to_the_end
