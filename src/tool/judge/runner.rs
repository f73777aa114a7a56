//! Runs a program once, through a supervisor process, and collects what it wrote.

use super::room::cannot_write;
use super::supervisor::{self, Fault, Job, Limits, Usage};
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The running supervisor's standard input. Once it closes, the supervisor ends the program.
static LIFELINE: Mutex<Option<ChildStdin>> = Mutex::new(None);

/// Makes Ctrl-C, and a request to terminate, end the run under way and refuse later ones.
pub fn stop_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::SeqCst);
        set_lifeline(None);
    })?)
}

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

fn set_lifeline(pipe: Option<ChildStdin>) {
    let mut lifeline = LIFELINE.lock().expect("no holder panics");
    *lifeline = pipe.filter(|_| !was_interrupted());
}

pub struct Run {
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Runner {
    tool: PathBuf,
    job: Job,
    _folder: tempfile::TempDir,
}

impl Runner {
    /// `tool` is the `binary-runs` executable, which serves as the supervisor.
    /// The program runs in `place`, or else in the current folder.
    pub fn new(
        tool: PathBuf,
        command: &[OsString],
        place: Option<&Path>,
        limits: Limits,
    ) -> Result<Self> {
        let folder = tempfile::tempdir().with_context(cannot_write)?;
        let [stdin, stdout, stderr] =
            ["stdin", "stdout", "stderr"].map(|name| folder.path().join(name));
        let place = place.map(Path::to_path_buf);
        let (command, variables) = (command.to_vec(), BTreeMap::new());
        let job = Job { command, variables, place, limits, stdin, stdout, stderr };
        Ok(Runner { tool, job, _folder: folder })
    }

    pub fn with_variables(mut self, variables: BTreeMap<String, String>) -> Self {
        self.job.variables = variables;
        self
    }

    pub fn limits(&self) -> Limits {
        self.job.limits
    }

    /// The three streams are files, so a program that never reads or writes without end blocks no one.
    pub fn run(&self, input: &str) -> Result<Run> {
        fs::write(&self.job.stdin, input).with_context(cannot_write)?;
        let mut command = Command::new(&self.tool);
        command.arg(supervisor::COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Out of our group, the supervisor outlives any signal sent to it, and can clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let mut lifeline = supervisor.stdin.take().expect("it is piped");
        writeln!(lifeline, "{}", serde_json::to_string(&self.job)?)?;
        set_lifeline(Some(lifeline));
        let reply = supervisor.wait_with_output()?;
        ensure!(!was_interrupted(), "interrupted");

        let usage: Result<Usage, Fault> = serde_json::from_slice(&reply.stdout)
            .map_err(|_| anyhow!("the supervisor ended with {}", reply.status))?;
        Ok(Run { usage: usage?, stdout: read(&self.job.stdout)?, stderr: read(&self.job.stderr)? })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(supervisor::MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(bytes)
}
