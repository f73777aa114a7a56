//! `cargo xtask bench`: which programs race on which inputs.
//!
//! | suite | inputs | programs |
//! | --- | --- | --- |
//! | `race` | every shape at the contest's size | the methods and stages, C++ and the floor |
//! | `python` | the same | the Python file, under PyPy and CPython |
//! | `large` | some shapes at the size limit of `solve` | the methods that take them |
//! | `curve` | one shape at many sizes | the methods, timed by criterion |

mod curves;
pub mod results;
mod workshop;

use anyhow::Result;
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::{contest_files, join_sources};
use binary_runs::tool::judge::DEFAULT_SEED;
use binary_runs::tool::problem::{Language, Problem};
use results::{Machine, Results, Row};
use std::process::Command;
use sysinfo::{CpuRefreshKind, RefreshKind, System};
use workshop::{CXX, Program, Workshop};

const FLOOR: &str = include_str!("../../../benches/floor.rs");
pub const PYTHONS: [&str; 2] = ["pypy3", "python3"];

/// At the contest's size these leave too little work to tell the fast methods apart.
const LARGE: [(&str, &str); 3] =
    [("trees", "random"), ("trees", "alternating"), ("trees", "gradient")];

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Full,
    /// Small inputs, one turn.
    Check,
}

pub fn measure(effort: Effort) -> Result<Results> {
    let (workshop, mut rows) = (Workshop::new()?, Vec::new());
    for problem in PROBLEMS {
        let (compiled, python) = programs(&workshop, problem)?;
        let unlimited =
            |program: &&Program| problem.method(&program.name).is_some_and(|m| m.limit.is_none());
        let fast: Vec<Program> = compiled.iter().filter(unlimited).cloned().collect();
        for shape in problem.shapes {
            let mut suites = vec![
                ("race", problem.contest.size, &compiled, 51),
                ("python", problem.contest.size, &python, 1),
            ];
            if LARGE.contains(&(problem.name, shape.name)) {
                suites.push(("large", problem.max_size, &fast, 3));
            }
            for (suite, size, programs, turns) in suites {
                let (size, turns) =
                    if effort == Effort::Full { (size, turns) } else { (size.min(500), 1) };
                eprintln!("{suite}: {} {} at {size}", problem.name, shape.name);
                let cases = shape.generate(size, DEFAULT_SEED);
                let (input, expected) =
                    ((problem.write)(&cases), problem.fastest_method().output(&cases));
                let mut row = Row::new(suite, problem.name, shape.name, size);
                row.micros = workshop.time(programs, (&input, &expected), turns)?;
                for program in
                    programs.iter().filter(|program| problem.method(&program.name).is_some())
                {
                    row.kib.insert(program.name.clone(), workshop.peak_kib(program, &input)?);
                }
                rows.push(row);
            }
        }
    }
    rows.extend(curves::rows(effort)?);
    Ok(Results { machine: machine()?, rows })
}

/// The compiled programs that can pass the contest, and the Python ones.
fn programs(workshop: &Workshop, problem: &Problem) -> Result<(Vec<Program>, Vec<Program>)> {
    let (mut compiled, mut python) = (vec![workshop.rust("floor", FLOOR)?], Vec::new());
    for method in problem.methods.iter().filter(|method| method.name != "brute") {
        for file in contest_files(problem, method) {
            match file.language {
                Language::Rust => compiled.push(workshop.rust(method.name, &file.text)?),
                Language::Cpp => compiled.push(workshop.cpp(&file.text)?),
                Language::Python => {
                    for interpreter in PYTHONS {
                        let command = [interpreter, "-c", &file.text].map(Into::into).into();
                        python.push(Program { name: interpreter.into(), command });
                    }
                }
            }
        }
    }
    for stage in problem.stages {
        compiled.push(workshop.rust(stage.name, &join_sources(stage.sources))?);
    }
    Ok((compiled, python))
}

fn machine() -> Result<Machine> {
    let version = |tool: &str| -> Result<String> {
        let text = crate::read(Command::new(tool).arg("--version"))?;
        // PyPy gives its own version on a second line.
        let line = text.lines().find(|line| line.contains("PyPy")).or(text.lines().next());
        Ok(line.unwrap_or_default().trim_matches(['[', ']']).into())
    };
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    Ok(Machine {
        cpu: system.cpus().first().map_or("unknown", |cpu| cpu.brand().trim()).into(),
        cores: system.cpus().len(),
        system: format!(
            "{} on {}",
            System::long_os_version().unwrap_or_default(),
            System::cpu_arch()
        ),
        tools: ["rustc", CXX].into_iter().chain(PYTHONS).map(version).collect::<Result<_>>()?,
    })
}
