//! Trees and Segments: the greatest `a·l0 + l1` after at most `k` flips, for every `a`.
//!
//! `l0` is the longest run of `b'0'` and `l1` the longest run of `b'1'`. Every method returns
//! `s.len()` answers, and entry `a - 1` is the greatest beauty for that `a`.

#[doc(hidden)]
pub mod brute;
#[doc(hidden)]
pub mod envelope;
#[doc(hidden)]
pub mod exercises;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod lookup;
#[doc(hidden)]
pub mod mistakes;
#[doc(hidden)]
pub mod samples;
#[doc(hidden)]
pub mod splits;
#[doc(hidden)]
pub mod sweep;
#[doc(hidden)]
pub mod tables;
#[doc(hidden)]
pub mod tuned;

#[cfg(feature = "cli")]
pub(crate) mod problem;

// Parts of stand-alone programs, compiled here for the lints.
#[allow(dead_code)]
mod program;
#[allow(dead_code, unused_variables)]
mod starters;
#[allow(dead_code)]
mod tuned_program;

/// Tries every choice of at most `k` flips, in O(2ⁿ n) time and O(n) memory.
///
/// `s` must hold only `b'0'` and `b'1'`. About 20 of them are practical. Any `k` will do.
///
/// # Panics
///
/// If `s` has 64 or more characters.
///
/// ```
/// assert_eq!(binary_runs::trees::brute(b"0101", 1), [4, 7, 10, 13]);
/// ```
pub fn brute(s: &[u8], k: usize) -> Vec<u64> {
    assert!(s.len() < 64, "too many sets of flips to try");
    to_u64(brute::solve(s, k))
}

/// Tabulates the best run in each prefix and suffix, in O(n²) time and O(n(k+1)) memory.
///
/// `s` must hold only `b'0'` and `b'1'`, and the two tables, 2(n+1)(k+1) words together, must fit
/// in memory. So must n² in a `usize`. A `k` above `s.len()` counts as `s.len()`.
///
/// ```
/// assert_eq!(binary_runs::trees::tables(b"0101", 1), [4, 7, 10, 13]);
/// ```
pub fn tables(s: &[u8], k: usize) -> Vec<u64> {
    to_u64(tables::solve(s, k.min(s.len())))
}

/// Tries each split of the budget with a sliding window, in O(n²) time and O(n) memory.
///
/// `s` must hold only `b'0'` and `b'1'`, and n² must fit in a `usize`. A `k` above `s.len()` counts
/// as `s.len()`.
///
/// ```
/// assert_eq!(binary_runs::trees::splits(b"0101", 1), [4, 7, 10, 13]);
/// ```
pub fn splits(s: &[u8], k: usize) -> Vec<u64> {
    to_u64(splits::solve(s, k.min(s.len())))
}

/// Sweeps with one row of budgets and takes an upper envelope, in O(n(k+1)) time and O(n) memory.
///
/// `s` must hold only `b'0'` and `b'1'`, fewer than 2³⁰ of them. A `k` above `s.len()` counts as
/// `s.len()`.
///
/// ```
/// assert_eq!(binary_runs::trees::sweep(b"0101", 1), [4, 7, 10, 13]);
/// ```
pub fn sweep(s: &[u8], k: usize) -> Vec<u64> {
    sweep::solve(s, k.min(s.len()))
}

/// [`sweep`](sweep()) that skips the pairs which cannot matter, within the same bounds.
///
/// `s` must hold only `b'0'` and `b'1'`, fewer than 2²⁸ of them. A `k` above `s.len()` counts as
/// `s.len()`.
///
/// ```
/// assert_eq!(binary_runs::trees::tuned(b"0101", 1), [4, 7, 10, 13]);
/// ```
pub fn tuned(s: &[u8], k: usize) -> Vec<u64> {
    tuned::solve(s, k.min(s.len()))
}

fn to_u64(answers: Vec<usize>) -> Vec<u64> {
    answers.into_iter().map(|answer| answer as u64).collect()
}
