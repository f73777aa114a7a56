use crate::{check, strings, trees::brute};

// ANCHOR: starter
/// The greatest beauty for each a from 1 to n.
/// Example: s = b"0110" and k = 1 give [4, 5, 7, 9].
fn solve(s: &[u8], k: usize) -> Vec<usize> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    check::must_differ(solve, brute::solve);
    check::Check::run(check::MANY_CASES, |check| {
        let all = strings::all_strings(b"01", 9);
        let mut cases = Vec::new();
        for s in &all {
            // The longest strings get only a few flips, to keep the check quick.
            let most_flips = if s.len() <= 7 { s.len() } else { 3 };
            cases.extend((0..=most_flips).map(|k| (s, k)));
        }
        let (short, long) = cases.split_at(cases.partition_point(|(s, _)| s.len() <= 5));
        // The short cases come again, to show what one leaves over for the next. A regular order
        // would hide some slips, so they are drawn by a fixed pseudo-random sequence.
        let mut state: u64 = 6;
        let mixed = (0..2 * short.len()).map(|_| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
            &short[(state >> 33) as usize % short.len()]
        });
        for &(s, k) in short.iter().chain(mixed).chain(long) {
            if check.start(s, &format!(", k = {k}")) {
                check.compare(brute::solve(s, k), solve(s, k));
            }
        }
    });
}
// ANCHOR_END: starter
