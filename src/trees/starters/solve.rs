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
        let mut try_case = |s: &[u8], k: usize| {
            if check.start(s, &format!(", k = {k}")) {
                check.compare(brute::solve(s, k), solve(s, k));
            }
        };
        let mut short = strings::all_strings(b"01", 9);
        let long = short.split_off(short.partition_point(|s| s.len() <= 5));
        for s in &short {
            (0..=s.len()).for_each(|k| try_case(s, k));
        }
        // They come again, to show what a case leaves over: longest and shortest in turn, k falling.
        let pairs = short.iter().rev().zip(&short).take(short.len() / 2);
        for s in pairs.flat_map(|(longer, shorter)| [longer, shorter]) {
            (0..=s.len()).rev().for_each(|k| try_case(s, k));
        }
        for s in &long {
            // The longest strings get only a few flips, to keep the check quick.
            let most_flips = if s.len() <= 7 { s.len() } else { 3 };
            (0..=most_flips).for_each(|k| try_case(s, k));
        }
    });
}
// ANCHOR_END: starter
