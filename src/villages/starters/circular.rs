use crate::{check, strings};

// ANCHOR: starter
/// The round trip of every bus on a ring road, from stop 0 on.
/// Example: s = b"10110" and k = 1 give [4, 2, 4].
fn circular(s: &[u8], k: usize) -> Vec<usize> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    fn drive_every_bus(s: &[u8], k: usize) -> Vec<usize> {
        let m = s.iter().filter(|&&c| c == b'1').count();
        let mut trips = Vec::new();
        for start in (0..s.len()).filter(|&stop| s[stop] == b'1') {
            let (mut km, mut met) = (0, 0);
            while met < k.min(m - 1) {
                km += 1;
                if s[(start + km) % s.len()] == b'1' {
                    met += 1;
                }
            }
            trips.push(2 * km);
        }
        trips
    }
    check::Check::run(check::NO_CONTEST, |check| {
        for s in strings::all_strings(b"01", 9) {
            if s.contains(&b'1') {
                for k in 1..=s.len() + 1 {
                    if check.start(&s, &format!(", k = {k}")) {
                        check.compare(drive_every_bus(&s, k), circular(&s, k));
                    }
                }
            }
        }
    });
}
// ANCHOR_END: starter
