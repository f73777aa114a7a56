//! Room in the temporary folder.

use anyhow::{Context, Result};
use std::io::Write;

/// More than any right output, or any program that a compiler was cut short in writing.
const ROOM_MIB: usize = 16;

/// A full temporary folder cuts short what a program or a compiler writes, and neither need say so.
/// So no failure is a verdict until this has passed.
pub fn ensure_room() -> Result<()> {
    let probe = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![0; ROOM_MIB << 20]));
    probe.with_context(|| format!("no verdict without {ROOM_MIB} MiB to spare: {}", cannot_write()))
}

/// Goes before the system's own message, which names no folder.
pub fn cannot_write() -> String {
    format!("cannot write in the temporary folder {:?}", std::env::temp_dir())
}
