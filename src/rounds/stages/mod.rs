//! The programs of "Going faster" that lie between `linear` and `tuned`.

mod bisect;
mod repeat;
