//! Villages: the round trip of a bus that drives past `k` more villages.
//!
//! `s[i]` is `b'1'` where stop `i` has a village. A bus leaves each village, drives right until it
//! has met `k` more villages or the last one, and drives back. Every method returns the lengths of
//! these trips, villages from left to right.

#[doc(hidden)]
pub mod brute;
#[doc(hidden)]
pub mod exercises;
#[doc(hidden)]
pub mod mistakes;
#[doc(hidden)]
pub mod positions;
#[doc(hidden)]
pub mod samples;
#[doc(hidden)]
pub mod tuned;

#[cfg(feature = "cli")]
pub(crate) mod problem;

// Parts of stand-alone programs, compiled here for the lints.
#[allow(dead_code)]
mod program;
#[allow(dead_code)]
mod stages;
#[allow(dead_code, unused_variables)]
mod starters;
#[allow(dead_code)]
mod tuned_program;

/// Drives every bus stop by stop, in O(n²) time and O(n) memory.
///
/// `s` must hold only `b'0'` and `b'1'`, fewer than 2³⁰ of them. Any `k` will do.
///
/// ```
/// assert_eq!(binary_runs::villages::brute(b"1101", 1), [2, 4, 0]);
/// ```
pub fn brute(s: &[u8], k: usize) -> Vec<u32> {
    crate::to_u32(brute::solve(s, k))
}

/// Looks each turning point up in the list of villages, in O(n) time and memory.
///
/// `s` must hold only `b'0'` and `b'1'`, fewer than 2³⁰ of them. Any `k` will do.
///
/// ```
/// assert_eq!(binary_runs::villages::positions(b"1101", 1), [2, 4, 0]);
/// ```
pub fn positions(s: &[u8], k: usize) -> Vec<u32> {
    crate::to_u32(positions::solve(s, k.min(s.len())))
}

/// [`positions`](positions()) with one bit to a stop in place of the list, in O(n) time and memory.
///
/// `s` must hold only `b'0'` and `b'1'`, fewer than 2³⁰ of them. Any `k` will do.
///
/// ```
/// assert_eq!(binary_runs::villages::tuned(b"1101", 1), [2, 4, 0]);
/// ```
pub fn tuned(s: &[u8], k: usize) -> Vec<u32> {
    let (mut road, mut answers) = (Vec::new(), Vec::new());
    tuned::append_bits(&mut road, s);
    tuned::for_each_batch(&road, k, |trips| answers.extend_from_slice(trips));
    answers
}
