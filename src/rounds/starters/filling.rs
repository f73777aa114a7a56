use crate::{check, rounds::brute, strings};

// ANCHOR: starter
/// s with each ? replaced by a digit, so that the most sets end.
/// Example: s = b"0??1?1" and x = 2 may give b"001111".
fn filling(s: &[u8], x: usize) -> Vec<u8> {
    // Your code goes here.
    Vec::new()
}

// The check begins here.
fn main() {
    check::Check::run(check::NO_CONTEST, |check| {
        for s in strings::all_strings(b"01?", 7) {
            for (x, most) in (1..).zip(brute::solve(&s)) {
                if !check.start(&s, &format!(", x = {x}")) {
                    continue;
                }
                let game = filling(&s, x);
                let shown = format!("\"{}\"", game.escape_ascii());
                let fits = |i: usize| b"01".contains(&game[i]) && (s[i] == b'?' || s[i] == game[i]);
                let is_filling = game.len() == s.len() && (0..s.len()).all(fits);
                check.expect(is_filling, "s with a digit in place of each ?", &shown);
                let sets = brute::play(&game, x);
                let got = format!("{shown}, with sets = {sets}");
                check.expect(sets == most, &format!("a filling with sets = {most}"), &got);
            }
        }
    });
}
// ANCHOR_END: starter
