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
        let mut short = strings::all_strings(b"01", 9);
        let long = short.split_off(short.partition_point(|s| s.len() <= 5));
        // The short ones come again, longest and shortest in turn, to show what a case leaves over.
        let pairs = short.iter().rev().zip(&short).take(short.len() / 2);
        let again = pairs.flat_map(|(longer, shorter)| [longer, shorter]);
        for s in short.iter().chain(again).chain(&long) {
            // The longest strings get only a few flips, to keep the check quick.
            let most_flips = if s.len() <= 7 { s.len() } else { 3 };
            for k in 0..=most_flips {
                if check.start(s, &format!(", k = {k}")) {
                    check.compare(brute::solve(s, k), solve(s, k));
                }
            }
        }
    });
}
// ANCHOR_END: starter
