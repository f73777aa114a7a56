use crate::{check, strings, trees::brute};

// ANCHOR: starter
/// At most k different indices to flip for the greatest beauty.
/// Example: s = b"0001101", k = 1 and a = 4 give [3].
fn flips(s: &[u8], k: usize, a: usize) -> Vec<usize> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    check::Check::run(check::NO_CONTEST, |check| {
        for s in strings::all_strings(b"01", 7) {
            for k in 0..=s.len() {
                for (a, best) in (1..).zip(brute::solve(&s, k)) {
                    if !check.start(&s, &format!(", k = {k}, a = {a}")) {
                        continue;
                    }
                    let indices = flips(&s, k, a);
                    let mut planting = s.clone();
                    for &i in &indices {
                        let allowed = indices.len() <= k && i < s.len() && planting[i] == s[i];
                        let rule = "at most k different indices of s";
                        check.expect(allowed, rule, &format!("{indices:?}"));
                        planting[i] = if s[i] == b'0' { b'1' } else { b'0' };
                    }
                    let beauty = brute::solve(&planting, 0)[a - 1];
                    let got = format!("{indices:?}, for a beauty of {beauty}");
                    check.expect(beauty == best, &format!("flips for a beauty of {best}"), &got);
                }
            }
        }
    });
}
// ANCHOR_END: starter
