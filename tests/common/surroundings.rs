//! What a test's programs would inherit from the shell that runs the tests. The tests of `xtask`
//! use this file too.

#[cfg(unix)]
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::Command;

/// A command that starts alike from any shell: with messages in plain English, and on Unix with the
/// usual signals, no core file, and a stack of 8 MiB, or on macOS a larger one that it inherits.
pub fn fresh(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "C");
    for name in ["CLICOLOR_FORCE", "CXX", "RUST_BACKTRACE", "RUST_MIN_STACK"] {
        command.env_remove(name);
    }
    // SAFETY: `reset` only makes system calls, and takes no lock and no memory.
    #[cfg(unix)]
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, reset);
    }
    command
}

#[cfg(unix)]
fn reset() -> io::Result<()> {
    use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
    use nix::unistd::{Pid, setpgid};
    for kind in Signal::iterator() {
        // SAFETY: this installs no handler. It fails for the two signals that no one can change.
        let inherited = unsafe { signal(kind, SigHandler::SigDfl) };
        // Under `nohup`, a group of its own keeps the terminal's hangup from the program.
        if kind == Signal::SIGHUP && matches!(inherited, Ok(SigHandler::SigIgn)) {
            setpgid(Pid::from_raw(0), Pid::from_raw(0))?;
        }
    }
    SigSet::empty().thread_set_mask()?;
    setrlimit(Resource::RLIMIT_CORE, 0, getrlimit(Resource::RLIMIT_CORE)?.1)?;
    let (inherited, hard) = getrlimit(Resource::RLIMIT_STACK)?;
    let stack = hard.min(8 << 20);
    match setrlimit(Resource::RLIMIT_STACK, stack, hard) {
        // macOS lowers the limit only from the main thread's stack, and a test has a thread of its own.
        Err(nix::errno::Errno::EINVAL) if inherited > stack => Ok(()),
        result => Ok(result?),
    }
}

/// The hard limit on the stack in KiB, which no test can raise.
pub fn most_stack_kib() -> u64 {
    #[cfg(unix)]
    match getrlimit(Resource::RLIMIT_STACK).unwrap() {
        (_, nix::sys::resource::RLIM_INFINITY) => {}
        (_, hard) => return (hard >> 10) as _,
    }
    u64::MAX
}

/// Whether a program can have so many MiB of stack. If not, this says that a case is skipped.
pub fn stack_can_hold(mib: u64) -> bool {
    let most = most_stack_kib();
    let is_enough = mib.saturating_mul(1024) <= most;
    if !is_enough {
        let test = std::thread::current();
        let test = test.name().unwrap_or_default();
        // What `eprintln!` prints is not shown for a test that passes.
        _ = writeln!(
            io::stderr(),
            "{test} skips a case: the stack's hard limit is only {most} KiB"
        );
    }
    is_enough
}
