//! Compiles programs, and times them as whole processes.

use crate::{cargo, run, target_folder};
use anyhow::{Context, Result, ensure};
use binary_runs::tool::judge::runner::Runner;
use binary_runs::tool::judge::supervisor::Limits;
use std::collections::BTreeMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

pub const CXX: &str = "g++";

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub command: Vec<OsString>,
}

pub struct Workshop {
    folder: tempfile::TempDir,
    /// A release build of `binary-runs`.
    tool: PathBuf,
}

impl Workshop {
    pub fn new() -> Result<Self> {
        run(&mut cargo("build --quiet --release --package binary-runs"))?;
        let tool = target_folder()?.join("release/binary-runs");
        Ok(Workshop { folder: tempfile::tempdir()?, tool: tool.with_extension(EXE_EXTENSION) })
    }

    fn build(&self, name: &str, compiler: &mut Command) -> Result<Program> {
        let folder = tempfile::tempdir_in(&self.folder)?.keep();
        let path = folder.join("main").with_extension(EXE_EXTENSION);
        run(compiler.arg("-o").arg(&path)).with_context(|| format!("cannot build `{name}`"))?;
        Ok(Program { name: name.into(), command: vec![path.into()] })
    }

    pub fn rust(&self, name: &str, source: &str) -> Result<Program> {
        let path = self.folder.path().join("main.rs");
        fs::write(&path, source)?;
        self.build(
            name,
            Command::new("rustc").args(["-O", "--edition=2021", "-Adead_code"]).arg(path),
        )
    }

    pub fn cpp(&self, name: &str, source: &str) -> Result<Program> {
        let path = self.folder.path().join("main.cpp");
        fs::write(&path, source)?;
        self.build(name, Command::new(CXX).args(["-O2", "-static"]).arg(path))
    }

    /// Runs the programs in turn, `turns` times, and checks the output of the first turn.
    /// Returns each one's median in microseconds.
    pub fn time(
        &self,
        programs: &[Program],
        (input, expected): (&str, &str),
        turns: usize,
    ) -> Result<BTreeMap<String, f64>> {
        let [stdin, stdout] = ["input", "output"].map(|name| self.folder.path().join(name));
        fs::write(&stdin, input)?;
        let mut times = vec![Vec::new(); programs.len()];
        for turn in 0..turns {
            for (Program { name, command }, times) in programs.iter().zip(&mut times) {
                let mut process = Command::new(&command[0]);
                process
                    .args(&command[1..])
                    .args((name == "floor").then(|| expected.len().to_string()));
                // A new file each time, so that no run pays for truncating the last one's output.
                process.stdin(File::open(&stdin)?).stdout(File::create_new(&stdout)?);
                let start = Instant::now();
                run(&mut process)?;
                times.push(start.elapsed().as_micros() as f64);
                if turn == 0 {
                    let output = fs::read_to_string(&stdout)?;
                    let is_floor = name == "floor" && output.len() == expected.len();
                    let is_right = output.split_whitespace().eq(expected.split_whitespace());
                    ensure!(is_floor || is_right, "`{name}` gives a wrong answer");
                }
                fs::remove_file(&stdout)?;
            }
        }
        times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
        Ok(programs
            .iter()
            .zip(times)
            .map(|(p, times)| (p.name.clone(), times[turns / 2]))
            .collect())
    }

    pub fn peak_kib(&self, program: &Program, input: &str) -> Result<u64> {
        let limits = Limits { time: Duration::from_secs(600), memory: 4 << 30, stack: None };
        // With a place of its own, it is run as the judge runs a source file.
        let place = Some(self.folder.path());
        let runner = Runner::new(self.tool.clone(), &program.command, place, limits)?;
        Ok(runner.run(input)?.usage.peak_memory >> 10)
    }
}
