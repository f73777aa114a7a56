//! The I/O floor: reads standard input to its end, then writes as many bytes as its argument says.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut left: usize = std::env::args().nth(1).expect("a byte count").parse().expect("a number");
    let mut buffer = [0; 1 << 16];
    while io::stdin().read(&mut buffer)? > 0 {}
    // `Stdout` searches each write for its last line break. These make that search free.
    buffer.fill(b'\n');
    while left > 0 {
        let length = left.min(buffer.len());
        io::stdout().write_all(&buffer[..length])?;
        left -= length;
    }
    io::stdout().flush()
}
