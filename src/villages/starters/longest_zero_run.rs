use crate::{check, strings};

// ANCHOR: starter
/// The longest run of zeros after turning up to k ones into zeros.
/// Example: s = b"1001011" and k = 1 give 4.
fn longest_zero_run(s: &[u8], k: usize) -> usize {
    // Your code goes here.
    0
}

// The check begins here.
fn main() {
    fn try_every_window(s: &[u8], k: usize) -> usize {
        let mut longest = 0;
        for r in 0..=s.len() {
            for l in 0..r {
                if s[l..r].iter().filter(|&&c| c == b'1').count() <= k {
                    longest = longest.max(r - l);
                }
            }
        }
        longest
    }
    check::Check::run(check::NO_CONTEST, |check| {
        for s in strings::all_strings(b"01", 9) {
            for k in 0..=s.len() + 1 {
                if check.start(&s, &format!(", k = {k}")) {
                    check.compare(try_every_window(&s, k), longest_zero_run(&s, k));
                }
            }
        }
    });
}
// ANCHOR_END: starter
