//! Runs a program on a problem's inputs and explains its first failure.

mod command_line;
mod compare;
mod crash;
mod hints;
mod interpreter;
mod options;
pub mod plan;
mod progress;
mod quote;
mod report;
mod room;
pub mod runner;
pub mod save;
mod shrink;
mod source;
pub mod supervisor;
mod tree;
mod trial;

pub use options::{DEFAULT_SEED, Options};

use super::problem::Problem;
use anyhow::{Context, Result, anyhow};
use plan::Test;
use progress::Progress;
use runner::Runner;
use std::time::{Duration, Instant};
use supervisor::{Fault, Limits};
use trial::{Trial, Verdict, try_input};

/// Shrinking starts no new run after this many, or after this long.
const SHRINK_RUNS: usize = 400;
const SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Outcome {
    pub report: String,
    pub accepted: bool,
    pub failing_input: Option<String>,
}

/// `say` is told the commands that build and run a source file.
pub fn judge(
    problem: &Problem,
    options: &Options,
    say: &dyn Fn(&str) -> Result<()>,
) -> Result<Outcome> {
    runner::stop_on_interrupt()?;
    let memory = problem.contest.megabytes << 20;
    let limits = Limits {
        time: options.time_limit.unwrap_or(Duration::from_secs(problem.contest.seconds)),
        memory,
        stack: Some(memory),
    };
    let Some(file) = &options.file else {
        let runner = Runner::new(std::env::current_exe()?, &options.command, None, limits)?;
        return run_tests(problem, options, &runner, &[], "").map_err(|error| {
            match (error.downcast_ref(), hints::cannot_start(options.command[0].as_ref())) {
                (Some(Fault::CannotStart(_)), Some(hint)) => anyhow!("{error}\n{hint}"),
                _ => error,
            }
        });
    };
    let folder = tempfile::tempdir().with_context(room::cannot_write)?;
    let built =
        source::build(problem.name, file, options.python.as_ref(), folder.path(), limits, say)?;
    let if_broken = built.pypy.as_deref().map(hints::under_pypy).unwrap_or_default();
    let Some(runner) = &built.runner else {
        room::ensure_room()?;
        let report = report::compile_error(&built.message) + &if_broken;
        return Ok(Outcome { report, accepted: false, failing_input: None });
    };
    run_tests(problem, options, runner, &built.message, &if_broken)
}

/// A rejection is followed by the compiler's `warnings`, and a crash by `if_broken` too.
fn run_tests(
    problem: &Problem,
    options: &Options,
    runner: &Runner,
    warnings: &[u8],
    if_broken: &str,
) -> Result<Outcome> {
    let tests = plan::plan(problem, options.seed);
    let (progress, mut accepted) = (Progress, report::Accepted::default());
    for (number, test) in (1..).zip(&tests) {
        progress.show(&format!("test {number} of {}", tests.len()));
        let trial = try_input(problem, runner, &test.cases)?;
        if trial.verdict != Verdict::Accepted {
            room::ensure_room()?;
            progress.show("shrinking the failing input");
            let shown = smallest_failure(problem, runner, test, trial)?;
            let mut report = report::rejected(problem, (number, tests.len()), test, &shown);
            report += &report::warnings(warnings);
            if shown.verdict == Verdict::RuntimeError {
                report += if_broken;
            }
            report += &hints::after_rejection(problem, shown.verdict);
            return Ok(Outcome {
                report,
                accepted: false,
                failing_input: Some((problem.write)(&shown.cases)),
            });
        }
        accepted.add(test, &trial.run.usage);
    }
    Ok(Outcome { report: accepted.report(&runner.limits()), accepted: true, failing_input: None })
}

/// Shrinks a wrong answer or a crash. A failure that stays too large to show is returned as it
/// came, so that the report, the saved file and the `generate` command all mean one input.
fn smallest_failure(
    problem: &Problem,
    runner: &Runner,
    test: &Test,
    first: Trial,
) -> Result<Trial> {
    if !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(first);
    }
    let (started, mut runs, mut smallest) = (Instant::now(), 0, None);
    shrink::shrink(problem, &test.cases, |cases| {
        runs += 1;
        if runs > SHRINK_RUNS || started.elapsed() > SHRINK_TIME {
            return Ok(shrink::Attempt::OutOfEffort);
        }
        let trial = match try_input(problem, runner, cases) {
            // Ctrl-C ends the shrinking, and keeps what it has found.
            Err(_) if runner::was_interrupted() => return Ok(shrink::Attempt::OutOfEffort),
            trial => trial?,
        };
        if trial.verdict != first.verdict {
            return Ok(shrink::Attempt::Passes);
        }
        smallest = Some(trial);
        Ok(shrink::Attempt::Fails)
    })?;
    Ok(smallest.filter(|trial| report::fits_on_screen(&trial.cases)).unwrap_or(first))
}
