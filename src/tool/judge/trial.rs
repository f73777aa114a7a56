//! The verdict on one input.

use super::compare;
use super::runner::{Run, Runner};
use super::supervisor::{self, Ending, Limits};
use crate::tool::problem::{Case, Problem};
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

/// One input, and what the program made of it.
pub struct Trial {
    pub cases: Vec<Case>,
    pub run: Run,
    pub verdict: Verdict,
    /// Why the verdict is not `Accepted`.
    pub reason: String,
}

pub fn try_input(problem: &Problem, runner: &Runner, cases: &[Case]) -> Result<Trial> {
    let run = runner.run(&(problem.write)(cases))?;
    let (verdict, reason) = assess(problem, cases, &run, runner.limits());
    Ok(Trial { cases: cases.to_vec(), run, verdict, reason })
}

/// The verdict on a run, and its reason.
fn assess(problem: &Problem, cases: &[Case], run: &Run, limits: Limits) -> (Verdict, String) {
    let Limits { time, memory, .. } = limits;
    let heap_is_full =
        || String::from_utf8_lossy(&run.stderr).contains("java.lang.OutOfMemoryError");
    match &run.usage.ending {
        Ending::Success => match compare::first_difference(problem, cases, &run.stdout) {
            None => (Verdict::Accepted, String::new()),
            Some(difference) => (Verdict::WrongAnswer, difference),
        },
        Ending::Failure(_) if heap_is_full() => {
            (Verdict::MemoryLimit, "the program ended with Java's OutOfMemoryError".into())
        }
        Ending::Failure(how) => (Verdict::RuntimeError, format!("the program ended with {how}")),
        Ending::OutOfTime => (
            Verdict::TimeLimit,
            format!("the program used more than {} s of CPU time", time.as_secs_f64()),
        ),
        Ending::Idle => (
            Verdict::TimeLimit,
            "the program was stopped by the clock: it sleeps, or waits for something".into(),
        ),
        Ending::Overdue => (
            Verdict::TimeLimit,
            format!(
                "the program was stopped by the clock after {:.0} s, with only {:.2} s of CPU time: \
                 it may mostly wait, or the machine may be very busy",
                limits.wall().as_secs_f64(),
                run.usage.time.as_secs_f64()
            ),
        ),
        Ending::OutOfMemory => (
            Verdict::MemoryLimit,
            format!("the program used more than {} MiB, its stack included", memory >> 20),
        ),
        Ending::Flood => (
            Verdict::OutputLimit,
            format!("the program wrote more than {} MiB", supervisor::MAX_OUTPUT >> 20),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::PROBLEMS;
    use pretty_assertions::assert_eq;
    use std::time::Duration;

    #[test]
    fn only_the_long_backstop_gives_both_times_and_names_a_busy_machine() {
        let limits = Limits { time: Duration::from_secs(1), memory: 1 << 20, stack: None };
        for (ending, is_long) in [(Ending::Overdue, true), (Ending::Idle, false)] {
            let time = Duration::from_millis(250);
            let usage = supervisor::Usage { ending, time, peak_memory: 0 };
            let run = Run { usage, stdout: Vec::new(), stderr: Vec::new() };
            let (verdict, reason) = assess(PROBLEMS[0], &[], &run, limits);
            assert!(verdict == Verdict::TimeLimit, "{reason}");
            let named = ["30 s", "0.25 s", "busy"].map(|part| reason.contains(part));
            assert_eq!(named, [is_long; 3], "{reason}");
        }
    }
}
