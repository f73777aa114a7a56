//! The text of a verdict.

use super::plan::{Origin, Test};
use super::quote::{message, section};
use super::supervisor::{Limits, Usage};
use super::trial::{Trial, Verdict};
use crate::tool::problem::{Case, Problem};
use std::time::Duration;

pub fn fits_on_screen(cases: &[Case]) -> bool {
    cases.len() <= 8 && cases.iter().all(|case| case.s.len() <= 100)
}

pub fn rejected(
    problem: &Problem,
    (number, count): (usize, usize),
    test: &Test,
    trial: &Trial,
) -> String {
    let verdict = match trial.verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::TimeLimit => "time limit",
        Verdict::MemoryLimit => "memory limit",
        Verdict::RuntimeError => "runtime error",
        Verdict::OutputLimit => "output limit",
    };
    let mut text = format!("{verdict} on test {number} of {count} ({test})\n{}\n", trial.reason);
    if let (Verdict::TimeLimit, Origin::Shape { size, .. }) = (trial.verdict, &test.origin) {
        text +=
            &format!("this size is {size}, and the contest's go up to {}\n", problem.contest.size);
    }
    match test.origin {
        Origin::Shape { name, size, seed } if !fits_on_screen(&trial.cases) => {
            let command = format!(
                "binary-runs generate {} --shape {name} --size {size} --seed {seed}",
                problem.name
            );
            text += &section("the input is too large to show; this command prints it", &command);
        }
        _ => {
            let title = if trial.cases == test.cases { "input" } else { "input, after shrinking" };
            text += &section(title, &(problem.write)(&trial.cases));
            text += &section("expected output", &problem.fastest_method().output(&trial.cases));
            text += &section("actual output", &String::from_utf8_lossy(&trial.run.stdout));
        }
    }
    text + &message("standard error", &trial.run.stderr)
}

pub fn compile_error(complaint: &[u8]) -> String {
    format!("compile error\n{}", message("the compiler's message", complaint))
}

pub fn warnings(text: &[u8]) -> String {
    message("the compiler's warnings, which may name the cause", text)
}

/// The worst figures among the tests passed so far.
#[derive(Default)]
pub struct Accepted {
    tests: usize,
    slowest: (Duration, String),
    peak_memory: u64,
}

impl Accepted {
    pub fn add(&mut self, test: &Test, usage: &Usage) {
        self.tests += 1;
        self.peak_memory = self.peak_memory.max(usage.peak_memory);
        if matches!(test.origin, Origin::Shape { .. }) && usage.time > self.slowest.0 {
            self.slowest = (usage.time, test.to_string());
        }
    }

    pub fn report(&self, limits: &Limits) -> String {
        let (time, test) = &self.slowest;
        format!(
            "accepted on all {} tests\nslowest: {:.3} s of {} s of CPU time ({test})\npeak memory: {:.1} MiB of {} MiB\n",
            self.tests,
            time.as_secs_f64(),
            limits.time.as_secs_f64(),
            self.peak_memory as f64 / f64::from(1 << 20),
            limits.memory >> 20,
        )
    }
}
