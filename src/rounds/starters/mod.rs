//! The editable listings: a function for the reader to fill in, and its check.

mod filling;
mod solve;
