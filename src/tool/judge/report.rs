//! The text of a verdict.

use super::plan::{Origin, Test};
use super::supervisor::{Limits, Usage};
use super::{Trial, Verdict};
use crate::tool::problem::{Case, Problem};
use std::time::Duration;

const MAX_LINES: usize = 20;
const MAX_COLUMNS: usize = 400;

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
    text + &standard_error("standard error", &trial.run.stderr)
}

pub fn compile_error(message: &[u8]) -> String {
    format!("compile error\n{}", standard_error("the compiler's message", message))
}

/// Both ends of a message: Python names the cause last, and Java and the compilers name it first.
fn standard_error(title: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.trim_end().trim_start_matches(['\r', '\n']).lines().collect();
    if lines.is_empty() {
        return String::new();
    }
    let show = |lines: &[&str]| lines.iter().map(|line| both_ends(line)).collect::<String>();
    let half = MAX_LINES / 2;
    match lines.len().saturating_sub(MAX_LINES) {
        0 | 1 => format!("\n{title}:\n{}", show(&lines)),
        hidden => {
            let (start, end) = (show(&lines[..half]), show(&lines[half + hidden..]));
            format!("\n{title}:\n{start}  ... {hidden} more lines ...\n{end}")
        }
    }
}

fn both_ends(line: &str) -> String {
    let (line, half) = (line.trim_end(), MAX_COLUMNS / 2);
    match line.char_indices().nth_back(half - 1) {
        Some((end, _)) if line.chars().nth(MAX_COLUMNS).is_some() => {
            format!("  {}{}\n", excerpt(line, half), excerpt(&line[end..], half))
        }
        _ => format!("  {}\n", excerpt(line, MAX_COLUMNS)),
    }
}

fn section(title: &str, body: &str) -> String {
    let mut lines = body.trim_end().lines();
    let mut text = format!("\n{title}:\n");
    for line in lines.by_ref().take(MAX_LINES) {
        text += &format!("  {}\n", excerpt(line.trim_end(), MAX_COLUMNS));
    }
    if body.trim_end().is_empty() {
        text += "  (nothing)\n";
    } else if lines.next().is_some() {
        text += "  ...\n";
    }
    text
}

/// The start of a program's text. What a terminal would obey or hide is spelled out.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut chars = text.chars();
    let mut shown = String::new();
    for c in chars.by_ref().take(most) {
        match c {
            '\t' | '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown + if chars.next().is_some() { "..." } else { "" }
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
