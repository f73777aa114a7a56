//! The committed measurements bear out what the pages say of them. Nothing is timed here.

use binary_runs::rounds::{harmonic::runs, trace::ends_tried};
use binary_runs::tool::problem::{Language, Problem};
use binary_runs::tool::{PROBLEMS, problem_named};
use xtask::bench::results::{Results, mean_ratio, program_name};

/// The worst seconds and MiB of a method's Python file.
fn worst(python: &str, problem: &Problem, method: &str) -> (f64, u64) {
    let rows = Results::load().unwrap().select(python, problem);
    let name = program_name(method, Language::Python);
    let millis = rows.iter().map(|row| row.millis(&name).unwrap()).max_by(f64::total_cmp);
    let kib = rows.iter().filter_map(|row| row.kib.get(&name)).max();
    (millis.unwrap() / 1000.0, kib.map_or(0, |kib| kib >> 10))
}

/// The methods of which the pages speak. A new file may wait for its measurements.
fn measured() -> [(&'static Problem, &'static str); 5] {
    let [villages, rounds, trees] =
        ["villages", "rounds", "trees"].map(|name| problem_named(name).unwrap());
    [
        (villages, "positions"),
        (rounds, "harmonic"),
        (rounds, "linear"),
        (trees, "tables"),
        (trees, "splits"),
    ]
}

#[test]
fn the_python_files_pass_and_have_to_spare_what_the_contest_pages_say() {
    let runs = measured().map(|file| ("pypy3", file));
    for (python, (problem, method)) in runs.into_iter().chain([("python3", measured()[0])]) {
        let (seconds, mib) = worst(python, problem, method);
        assert!(seconds < problem.contest.seconds as f64, "{method}: {seconds} s");
        assert!(mib < problem.contest.megabytes, "{method}: {mib} MiB");
    }
    let [_, harmonic, linear, tables, splits] =
        measured().map(|(problem, method)| worst("pypy3", problem, method));
    assert!(linear.0 < harmonic.0, "{linear:?}, {harmonic:?}");
    assert!(tables.0 < splits.0 && splits.1 < tables.1, "{tables:?}, {splits:?}");
}

#[test]
fn rust_and_cpp_are_close_on_the_same_method() {
    for (problem, method) in measured() {
        let rows = Results::load().unwrap().select("race", problem);
        let ratio = mean_ratio(&rows, [method, &program_name(method, Language::Cpp)]).unwrap();
        // The jumps keep their table in `u32` for just this reason.
        let most = if method == "harmonic" { 1.5 } else { 2.0 };
        assert!((0.5..=most).contains(&ratio), "{method}: {ratio}");
    }
}

#[test]
fn the_introductions_rule_of_thumb_is_within_a_factor_of_three() {
    let page = include_str!("../../book/index.md");
    let millions = page.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(" million"));
    let rates: Vec<f64> = millions.map(|(rate, _)| rate.parse::<f64>().unwrap() * 1e6).collect();
    let [compiled, pypy, cpython] = rates[..] else { panic!("{rates:?}") };

    let [_, (rounds, _), _, (trees, _), _] = measured();
    let n = rounds.contest.size;
    let run = runs(&rounds.shape("random").unwrap().generate(n, 1)[0].s);
    let jumps: usize = (1..=n).map(|x| ends_tried(&run, x).len() - 1).sum();
    // With k = n: `ending` and `prefix` in two directions, the lines, and half of n² windows.
    let entries = trees.contest.size.pow(2) * 11 / 2;
    for (problem, shape, method, iterations) in
        [(rounds, "random", "harmonic", jumps), (trees, "all-flips", "tables", entries)]
    {
        assert!(iterations >= 10_000_000, "{method}: {iterations}");
        for (suite, language, rate) in [
            ("race", Language::Rust, compiled),
            ("race", Language::Cpp, compiled),
            ("pypy3", Language::Python, pypy),
            ("python3", Language::Python, cpython),
        ] {
            let rows = Results::load().unwrap().select(suite, problem);
            let row = rows.iter().find(|row| row.shape == shape).unwrap();
            let seconds = row.millis(&program_name(method, language)).unwrap() / 1000.0;
            let error = iterations as f64 / rate / seconds;
            assert!((1.0 / 3.0..3.0).contains(&error), "{method}, {suite}: {error}");
        }
    }
}

/// A plot is measured minutes after its table, so they differ if the machine was busy for one.
#[test]
fn a_plot_agrees_with_the_table_for_the_same_input() {
    let (results, mut compared) = (Results::load().unwrap(), 0);
    for problem in PROBLEMS {
        let tables = [results.select("race", problem), results.select("large", problem)].concat();
        for point in results.select("curve", problem) {
            for row in tables.iter().filter(|r| (&r.shape, r.size) == (&point.shape, point.size)) {
                // Shorter times are mostly the process and its files, which a plot leaves out.
                for (method, micros) in point.micros.iter().filter(|(_, micros)| **micros > 50e3) {
                    let ratio = micros / row.micros[method];
                    assert!((0.67..1.33).contains(&ratio), "{method} at {}: {ratio}", row.size);
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 0);
}
