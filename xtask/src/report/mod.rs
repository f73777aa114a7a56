//! The tables and plots that are drawn from the measurements.

mod plot;

pub use plot::plot;

use crate::bench::PYTHONS;
use crate::bench::results::{Machine, Results, Row, mean_ratio};
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::problem::Problem;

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

/// The README's table.
pub fn headline(results: &Results) -> String {
    let line = |problem: &&Problem| {
        let rows = results.select("race", problem);
        let cell = |programs| mean_ratio(&rows, programs).map_or(String::new(), times);
        let cells = [[problem.default, "cpp"], ["tuned", "cpp"], ["tuned", "floor"]].map(cell);
        (!rows.is_empty()).then(|| format!("{} | {}", problem.title, cells.join(" | ")))
    };
    let header =
        "problem | lesson's file ÷ textbook C++ | `tuned` ÷ textbook C++ | `tuned` ÷ I/O alone";
    table(header, PROBLEMS.iter().filter_map(line))
}

/// Every measured method on every shape, with a summary.
pub fn race(results: &Results, problem: &Problem) -> String {
    let rows = results.select("race", problem);
    let Some(first) = rows.first() else { return UNMEASURED.into() };
    let methods = problem.methods.iter().map(|method| method.name);
    let programs = ["cpp"].into_iter().chain(methods).chain(["floor"]);
    let programs: Vec<&str> = programs.filter(|name| first.millis(name).is_some()).collect();
    let line = |title: &str, cell: &dyn Fn(&str) -> Option<String>| {
        let cells = programs.iter().map(|name| cell(name).unwrap_or_default());
        cells.fold(String::from(title), |line, cell| format!("{line} | {cell}"))
    };
    let shape = |row: &Row| line(&format!("`{}`", row.shape), &|name| row.millis(name).map(number));
    let summary = [
        line("**mean ÷ C++**", &|name| mean_ratio(&rows, [name, "cpp"]).map(times)),
        line("**mean ÷ floor**", &|name| mean_ratio(&rows, [name, "floor"]).map(times)),
        line("**worst ÷ floor**", &|name| {
            greatest(rows.iter().filter_map(|row| row.ratio([name, "floor"]))).map(times)
        }),
        line("**peak MiB**", &|name| {
            greatest(rows.iter().filter_map(|row| Some(*row.kib.get(name)? as f64 / 1024.0)))
                .map(number)
        }),
    ];
    let header = line("shape", &|name| match name {
        "cpp" => Some("C++".into()),
        "floor" => Some(name.into()),
        _ => Some(format!("`{name}`")),
    });
    table(&header, rows.iter().map(shape).chain(summary))
}

/// Whether the Python file needs PyPy. A judge may be half as fast as our machine.
pub fn python(results: &Results, problem: &Problem) -> String {
    let rows = results.select("python", problem);
    let slowest = |name| greatest(rows.iter().filter_map(|row| Some(row.millis(name)? / 1000.0)));
    let [Some(pypy), Some(cpython)] = PYTHONS.map(slowest) else { return String::new() };
    let limit = problem.contest.seconds;
    let advice = if 2.0 * cpython < limit as f64 {
        "Either Python will do"
    } else {
        "**Submit it as PyPy**"
    };
    format!(
        "{advice}: our slowest run took {pypy:.1} s under PyPy and {cpython:.1} s under CPython, and the limit is {limit} s."
    )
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
