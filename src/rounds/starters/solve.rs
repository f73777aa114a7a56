use crate::{check, rounds::brute, strings};

// ANCHOR: starter
/// The most sets for each x from 1 to n.
/// Example: s = b"11?000" gives [6, 3, 2, 1, 0, 0].
fn solve(s: &[u8]) -> Vec<usize> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    check::must_differ(solve, brute::solve);
    check::Check::run(check::ONE_CASE, |check| {
        for s in strings::all_strings(b"01?", 8) {
            if check.start(&s, "") {
                check.compare(brute::solve(&s), solve(&s));
            }
        }
    });
}
// ANCHOR_END: starter
