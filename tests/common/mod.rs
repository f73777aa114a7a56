//! Running the tool and other programs.

#![allow(dead_code, reason = "each test file uses its own share")]

pub mod programs;
pub mod surroundings;

use pretty_assertions::assert_eq;
use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use surroundings::fresh;

pub const TOOL: &str = env!("CARGO_BIN_EXE_binary-runs");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command.stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Runs `binary-runs` with the space-separated `arguments`.
pub fn tool(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(fresh(TOOL).args(arguments.split_whitespace()), input)
}

pub fn export(problem: &str, flags: &str) -> String {
    let ran = tool(&format!("export {problem} {flags}"), "");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stdout
}

/// Compiles `source` alone in `folder`. A newer Rust may have new lints, so a warning is an error
/// only if `BINARY_RUNS_DENY_WARNINGS` is set, as it is by `.ci/run`.
pub fn compile(rustc: impl AsRef<OsStr>, flags: &[&str], source: &str, folder: &Path) -> PathBuf {
    let program = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = fresh(rustc);
    if std::env::var_os("BINARY_RUNS_DENY_WARNINGS").is_some() {
        command.args(["-D", "warnings"]);
    }
    command.args(["-", "-o"]).arg(&program).args(flags);
    let ran = run(&mut command, source);
    assert_eq!(ran.code, Some(0), "{flags:?}: {}", ran.stderr);
    program
}

/// Types `input` and one Ctrl-D at a terminal, and returns what `command` then prints.
#[cfg(unix)]
pub fn type_into(command: &mut Command, input: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let piped = std::process::Stdio::piped;
    let mut child = command.stdin(terminal.slave).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut keyboard = std::fs::File::from(terminal.master);
    write!(keyboard, "{input}\x04").unwrap();
    for _ in 0..3000 {
        if child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code().is_some(), "it waits for more input");
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(unix)]
pub fn send(signal: nix::sys::signal::Signal, child: &std::process::Child) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as _), signal).unwrap();
}

/// A folder in which to judge programs.
pub struct Desk(pub tempfile::TempDir);

impl Desk {
    pub fn with(name: &str, text: impl AsRef<[u8]>) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        std::fs::write(desk.0.path().join(name), text).unwrap();
        desk
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The command `binary-runs judge`, with the space-separated `arguments`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = fresh(TOOL);
        command.current_dir(&self.0);
        command.arg("judge").args(arguments.split_whitespace());
        command
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str, input: &str) -> Ran {
        run(fresh("sh").args(["-c", script]).current_dir(&self.0), input)
    }

    /// Makes a program `name` of these shell lines. Another process writes it, so that no child of
    /// ours holds it open while it starts.
    #[cfg(unix)]
    pub fn stand_in(&self, name: &str, lines: &str) {
        let write = format!("cat > {name} && chmod +x {name}");
        assert_eq!(self.shell(&write, &format!("#!/bin/sh\n{lines}")).code, Some(0));
    }

    pub fn judge(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments), "")
    }
}

/// Runs `binary-runs` at `desk` as if the disk were full once a file has `blocks` of 512 bytes.
#[cfg(unix)]
pub fn on_a_full_disk(desk: &Desk, blocks: u32, arguments: &[&str]) -> Ran {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"");
    run(fresh("sh").args(["-c", &script, TOOL]).args(arguments).current_dir(&desk.0), "")
}

/// Asserts the exit status, that the verdict is `parts[0]`, and that the report has the other parts.
#[track_caller]
pub fn assert_verdict(ran: &Ran, parts: &[&str]) {
    let code = i32::from(!parts[0].starts_with("accepted"));
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(code), ""), "{}", ran.stdout);
    let mut report =
        ran.stdout.lines().skip_while(|l| l.starts_with("build: ") || l.starts_with("run: "));
    assert!(report.next().unwrap().starts_with(parts[0]), "{}", ran.stdout);
    for part in parts {
        assert!(ran.stdout.contains(part), "{} lacks {part:?}", ran.stdout);
    }
    assert!(ran.stdout.len() < 12_000 && !ran.stdout.contains('\x1b'));
}

#[track_caller]
pub fn assert_wrong_call(ran: &Ran, message: &str) {
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{}", ran.stderr);
    assert!(ran.stderr.contains(message), "{} lacks {message:?}", ran.stderr);
}
