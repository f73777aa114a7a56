//! The tables and plots that are drawn from the measurements.

mod plot;

pub use plot::plot;

use crate::bench::PYTHONS;
use crate::bench::results::{Machine, Results, Row, mean_ratio, program_name};
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::problem::{Contest, Language, Problem};

const UNMEASURED: &str = "(not measured yet)";

/// A Markdown table. Cells are separated by ` | `.
pub fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rule = vec!["---"; header.split(" | ").count()].join(" | ");
    [header.into(), rule].into_iter().chain(rows).map(|row| format!("| {row} |\n")).collect()
}

/// Two or three significant digits.
fn number(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

fn times(ratio: f64) -> String {
    if ratio < 1.0 { format!("{ratio:.2}×") } else { format!("{ratio:.1}×") }
}

fn with_commas(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

fn greatest(values: impl Iterator<Item = f64>) -> Option<f64> {
    values.max_by(f64::total_cmp)
}

pub fn machine(results: &Results) -> String {
    let Machine { cpu, cores, system, tools } = &results.machine;
    format!("{cpu}, {cores} cores; {system}; `{}`", tools.join("`; `"))
}

/// The most memory, in MiB, that a program took on any of the `rows`.
fn peak(rows: &[Row], program: &str) -> Option<f64> {
    greatest(rows.iter().filter_map(|row| Some(*row.kib.get(program)? as f64 / 1024.0)))
}

/// Each lesson's Rust file, against the same method in C++ and against `tuned`.
pub fn lessons(results: &Results) -> String {
    let lines = PROBLEMS.iter().flat_map(|problem| {
        let rows = results.select("race", problem);
        problem.lesson_methods().filter_map(move |method| {
            let (rust, cpp) = (method.name, program_name(method.name, Language::Cpp));
            let twin = times(mean_ratio(&rows, [rust, &cpp])?);
            Some(format!(
                "{} | `{rust}` | {twin} | {}",
                problem.title,
                mean(&rows, [rust, "tuned"])
            ))
        })
    });
    table("problem | method | its Rust ÷ its C++ | its Rust ÷ `tuned`", lines)
}

/// Every measured method on every shape, with a summary.
pub fn race(results: &Results, problem: &Problem) -> String {
    let rows = results.select("race", problem);
    let Some(first) = rows.first() else { return UNMEASURED.into() };
    let programs = problem.methods.iter().flat_map(|method| {
        [Language::Rust, Language::Cpp].map(|language| program_name(method.name, language))
    });
    let programs = programs.chain(["floor".into()]);
    let programs: Vec<String> = programs.filter(|name| first.millis(name).is_some()).collect();
    let line = |title: &str, cell: &dyn Fn(&str) -> Option<String>| {
        let cells = programs.iter().map(|name| cell(name).unwrap_or_default());
        cells.fold(String::from(title), |line, cell| format!("{line} | {cell}"))
    };
    let shape = |row: &Row| line(&format!("`{}`", row.shape), &|name| row.millis(name).map(number));
    let summary = [
        line("**worst ÷ floor**", &|name| {
            greatest(rows.iter().filter_map(|row| row.ratio([name, "floor"]))).map(times)
        }),
        line("**peak MiB**", &|name| peak(&rows, name).map(number)),
    ];
    let header = line("shape", &|name| match name.strip_suffix(".cpp") {
        Some(method) => Some(format!("`{method}` in&nbsp;C++")),
        None if name == "floor" => Some(name.into()),
        None => Some(format!("`{name}`")),
    });
    table(&header, rows.iter().map(shape).chain(summary))
}

/// The worst that each Python file did, beside the contest's limits.
pub fn python(results: &Results, problem: &Problem) -> String {
    let [pypy, cpython] = PYTHONS.map(|python| results.select(python, problem));
    let line = |method: &str| {
        let name = program_name(method, Language::Python);
        let seconds = |rows: &[Row]| {
            Some(greatest(rows.iter().filter_map(|row| row.millis(&name)))? / 1000.0)
        };
        let (fast, memory, slow) = (seconds(&pypy)?, peak(&pypy, &name)?, seconds(&cpython)?);
        Some(format!("`{method}` | {fast:.1} s | {memory:.0} MiB | {slow:.1} s"))
    };
    let lines = problem.lesson_methods().filter_map(|method| line(method.name));
    let Contest { seconds, megabytes, .. } = problem.contest;
    let limits = format!("the limit | {seconds} s | {megabytes} MiB | {seconds} s");
    table("at worst | time in PyPy | memory in PyPy | time in CPython", lines.chain([limits]))
}

pub fn mean(rows: &[Row], programs: [&str; 2]) -> String {
    mean_ratio(rows, programs).map_or(UNMEASURED.into(), times)
}

/// Two programs on the named shapes, and on all `rows` together.
pub fn gain(rows: &[Row], programs: [&str; 2], shapes: &[&str]) -> String {
    let Some(first) = rows.first() else { return UNMEASURED.into() };
    let [before, after] = programs;
    let line = |row: &Row| {
        let (slow, fast) = (number(row.millis(before)?), number(row.millis(after)?));
        Some(format!(
            "`{}` | {slow}&nbsp;ms | {fast}&nbsp;ms | {}",
            row.shape,
            times(row.ratio(programs)?)
        ))
    };
    let lines = rows.iter().filter(|row| shapes.contains(&&*row.shape)).filter_map(line);
    let all = format!("mean of {} shapes | | | **{}**", rows.len(), mean(rows, programs));
    let input = format!("{}, n = {}", first.problem, with_commas(first.size));
    table(&format!("{input} | `{before}` | `{after}` | gain"), lines.chain([all]))
}
