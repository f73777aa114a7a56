//! The small process that stands between the judge and the program.
//!
//! It is a process of its own for two reasons. A child's peak memory, as Unix reports it, starts
//! from its parent's, and the judge holds megabytes of tests. And when the judge is killed
//! outright, someone must be left to end the program.

use super::tree::{Load, Tree};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// The hidden subcommand that runs [`main`].
pub const COMMAND: &str = "internal-supervise";

/// The most bytes on standard output, and again on standard error.
pub const MAX_OUTPUT: u64 = 64 << 20;

const POLL: Duration = Duration::from_millis(1);
const LOAD_POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, over all threads and child processes.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of stack, on Unix. With `None`, the program keeps the limit that it inherits.
    pub stack: Option<u64>,
}

impl Limits {
    /// How long by the clock a program may go without using the processor or starting a process.
    pub fn idle(&self) -> Duration {
        self.time + Duration::from_secs(1)
    }

    /// How long by the clock a run may last. Only a program that seldom runs comes near it.
    pub fn wall(&self) -> Duration {
        self.time * 20 + Duration::from_secs(10)
    }

    /// How the clock ends a run that has `lasted` so long and is `idle` for so long, if it does.
    fn backstop(&self, lasted: Duration, idle: Duration) -> Option<Ending> {
        if idle > self.idle() {
            return Some(Ending::Idle);
        }
        (lasted > self.wall()).then_some(Ending::Overdue)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    pub variables: BTreeMap<String, String>,
    /// The folder of a program that the judge has built.
    pub place: Option<PathBuf>,
    pub limits: Limits,
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// Holds the exit status or the signal, in words.
    Failure(String),
    OutOfTime,
    /// Stopped by [`Limits::idle`].
    Idle,
    /// Stopped by [`Limits::wall`].
    Overdue,
    OutOfMemory,
    Flood,
}

/// Why a job has no [`Usage`]. Neither is a verdict on the program.
#[derive(Debug, Serialize, Deserialize)]
pub enum Fault {
    CannotStart(String),
    Other(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Fault::CannotStart(message) | Fault::Other(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Fault {}

/// Reads a [`Job`] from standard input, runs it, and prints a `Result<Usage, Fault>`.
pub fn main() -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;

    let (stop, stopped) = mpsc::channel();
    let on_signal = stop.clone();
    ctrlc::set_handler(move || _ = on_signal.send(()))?;
    std::thread::spawn(move || {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop.send(())
    });

    let reply = supervise(&job, &stopped).map_err(|error| {
        error.downcast().unwrap_or_else(|error| Fault::Other(format!("{error:#}")))
    });
    // The judge may be gone by now, and then no one wants the reply.
    _ = writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?);
    Ok(())
}

fn supervise(job: &Job, stopped: &Receiver<()>) -> Result<Usage> {
    let (program, arguments) = job.command.split_first().context("no command")?;
    let create = |path| File::create(path).with_context(super::room::cannot_write);
    let (stdout, stderr) = (create(&job.stdout)?, create(&job.stderr)?);
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(&job.stdin)?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // Containers often set this. Python then makes a system call for each number that it prints.
    command.env_remove("PYTHONUNBUFFERED");
    // PyPy would size its nursery by the processor's cache, which can take 100 MiB of the limit.
    command.env("PYPY_GC_NURSERY", "4MB").env("ONLINE_JUDGE", "true").envs(&job.variables);
    if let Some(place) = &job.place {
        command.current_dir(place);
    }
    let flooded = || {
        [&stdout, &stderr]
            .iter()
            .any(|file| file.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT))
    };

    let Limits { time, memory, stack } = job.limits;
    let started = Instant::now();
    let mut tree = Tree::spawn(command, stack)
        .map_err(|error| Fault::CannotStart(format!("cannot start {program:?}: {error}")))?;
    let (mut most, mut measured, mut worked) = (Load::default(), started, started);
    let (status, late) = loop {
        let status = tree.try_wait()?;
        let late = job.limits.backstop(measured - started, measured - worked);
        let is_over_a_limit = most.time > time || most.memory > memory || flooded();
        if status.is_some() || late.is_some() || is_over_a_limit {
            break (status, late);
        }
        anyhow::ensure!(stopped.recv_timeout(POLL).is_err(), "interrupted");
        if measured.elapsed() > LOAD_POLL {
            let (known, load) = (tree.processes(), tree.load());
            measured = Instant::now();
            // A short process may end before any of its CPU time shows.
            if load.time > most.time || tree.processes() > known {
                worked = measured;
            }
            most = most.max(load);
        }
    };
    let most = most.max(tree.finish());

    let ending = match status {
        _ if most.memory > memory => Ending::OutOfMemory,
        _ if flooded() => Ending::Flood,
        _ if most.time > time => Ending::OutOfTime,
        Some(status) if status.success() => Ending::Success,
        Some(status) => Ending::Failure(super::crash::describe(status)),
        // If the clock did not stop it, it flooded a file, and then cut that file short.
        None => late.unwrap_or(Ending::Flood),
    };
    Ok(Usage { ending, time: most.time, peak_memory: most.memory })
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_clock_stops_an_idle_program_soon_and_a_working_one_late() {
        let seconds = Duration::from_secs;
        let limits = Limits { time: seconds(2), memory: 1 << 20, stack: None };
        for (lasted, idle, ending) in [
            (50, 3, None),
            (4, 4, Some(Ending::Idle)),
            (51, 3, Some(Ending::Overdue)),
            (51, 4, Some(Ending::Idle)),
        ] {
            assert_eq!(limits.backstop(seconds(lasted), seconds(idle)), ending);
        }
    }
}
