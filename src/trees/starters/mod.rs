//! The editable listings: a function for the reader to fill in, and its check.

mod flips;
mod solve;
