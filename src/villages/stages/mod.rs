//! The programs of "Going faster" that lie between `positions` and `tuned`.

mod branchless;
mod digits;
mod printer;
