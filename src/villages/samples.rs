/// Each sample is `s`, `k` and the answers.
pub const SAMPLES: [(&str, usize, &[usize]); 1] = [("101101", 2, &[6, 6, 4, 0])];
