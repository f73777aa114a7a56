use crate::{check, strings, villages::brute};

// ANCHOR: starter
/// The round trip of every bus, from left to right.
/// Example: s = b"101101" and k = 2 give [6, 6, 4, 0].
fn solve(s: &[u8], k: usize) -> Vec<usize> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    check::must_differ(solve, brute::solve);
    check::Check::run(check::ONE_CASE, |check| {
        for s in strings::all_strings(b"01", 9) {
            if s.contains(&b'1') {
                for k in 1..=s.len() + 1 {
                    if check.start(&s, &format!(", k = {k}")) {
                        check.compare(brute::solve(&s, k), solve(&s, k));
                    }
                }
            }
        }
    });
}
// ANCHOR_END: starter
