//! Three contest problems on binary strings, each solved several ways.
//!
//! | problem | its methods, slowest first |
//! | --- | --- |
//! | [`villages`] | `brute`, `positions`, `tuned` |
//! | [`rounds`] | `brute`, `harmonic`, `linear`, `tuned` |
//! | [`trees`] | `brute`, `tables`, `splits`, `sweep`, `tuned` |
//!
//! A method is a pure function from ASCII bytes to answers, and the methods of one problem give
//! the same answers. They do not check their input: outside the stated preconditions a method may
//! panic or return anything, though it stays memory-safe. The book *Binary Runs* proves each one.
//!
//! ```
//! assert_eq!(binary_runs::rounds::linear(b"11?000"), [6, 3, 2, 1, 0, 0]);
//! ```
//!
//! Turn off the default feature `cli` to get the methods with no dependency.

#![warn(missing_docs)]
#![allow(clippy::needless_range_loop, reason = "a lesson's loops use the indices of its prose")]

// Contest files are cut from these modules, and judges run old compilers.
#[clippy::msrv = "1.70"]
pub mod rounds;
#[clippy::msrv = "1.70"]
pub mod trees;
#[clippy::msrv = "1.70"]
pub mod villages;

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
#[clippy::msrv = "1.70"]
pub mod contest;
#[doc(hidden)]
pub mod strings;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod tool;

/// A lesson counts in `usize`, and the documented functions have answers of a fixed width.
fn to_u32(answers: Vec<usize>) -> Vec<u32> {
    answers.into_iter().map(|answer| answer as u32).collect()
}
