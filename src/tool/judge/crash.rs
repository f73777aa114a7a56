//! Puts the way in which a program died into plain words.

use std::process::ExitStatus;

const BAD_ACCESS: &str = "an invalid memory access";
const ABORT: &str = "an abort";
const DIVISION: &str = "an arithmetic error";
const ILLEGAL: &str = "an illegal instruction";

pub fn describe(status: ExitStatus) -> String {
    match meaning(status) {
        Some(meaning) => format!("{status}, {meaning}"),
        None => status.to_string(),
    }
}

#[cfg(unix)]
fn meaning(status: ExitStatus) -> Option<&'static str> {
    use nix::sys::signal::Signal;
    use std::os::unix::process::ExitStatusExt;
    // A shell passes on its child's signal as 128 and the signal's number.
    let signal = status.signal().or_else(|| Some(status.code()? - 128))?;
    Some(match Signal::try_from(signal).ok()? {
        Signal::SIGSEGV | Signal::SIGBUS => BAD_ACCESS,
        Signal::SIGABRT => ABORT,
        Signal::SIGFPE => DIVISION,
        Signal::SIGILL | Signal::SIGTRAP => ILLEGAL,
        Signal::SIGKILL => "a kill from outside",
        _ => return None,
    })
}

#[cfg(not(unix))]
fn meaning(status: ExitStatus) -> Option<&'static str> {
    Some(match status.code()? as u32 {
        0xC000_0005 => BAD_ACCESS,
        0xC000_00FD => "a stack overflow",
        0xC000_0374 | 0xC000_0409 => ABORT,
        0xC000_0094 => DIVISION,
        0xC000_001D => ILLEGAL,
        _ => return None,
    })
}
