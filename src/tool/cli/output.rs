//! Standard output. A reader that has left, as `head` does, is no error.

use anyhow::{Context, Result};
use std::io::{self, Write};

/// Keeps the first error for later and drops what follows, since a method cannot report one.
struct Patient(io::Result<()>);

impl Write for Patient {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_ok() {
            self.0 = io::stdout().write_all(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn print_with(write: impl FnOnce(&mut dyn Write)) -> Result<()> {
    let mut out = Patient(Ok(()));
    write(&mut out);
    match out.0.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

pub fn print(text: &str) -> Result<()> {
    print_with(|out| _ = out.write_all(text.as_bytes()))
}
