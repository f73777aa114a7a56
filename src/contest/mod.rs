//! The reading and printing that the programs of "Going faster" share.

pub mod bits;
pub mod digits;
pub mod printer;
pub mod repeat;
pub mod stream;

pub const BITS: &str = include_str!("bits.rs");
pub const DIGITS: &str = include_str!("digits.rs");
pub const PRINTER: &str = include_str!("printer.rs");
pub const REPEAT: &str = include_str!("repeat.rs");
pub const STREAM: &str = include_str!("stream.rs");
