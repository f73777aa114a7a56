//! The editable listings: a function for the reader to fill in, and its check.

mod circular;
mod longest_zero_run;
mod solve;
