//! `cargo xtask bench`: which programs race on which inputs.
//!
//! | suite | inputs | programs |
//! | --- | --- | --- |
//! | `race` | every shape at the contest's size | the methods and stages, their C++ and the floor |
//! | `pypy3` | the same, and the judge's other shapes | the Python files |
//! | `python3` | those of `race` | the same |
//! | `large` | some shapes at the size limit of `solve` | the methods that take them |
//! | `curve` | one shape at many sizes | the methods, timed by criterion |
//!
//! A program is named after its method, as in `harmonic`, `harmonic.cpp` and `harmonic.py`.

mod curves;
pub mod results;
mod workshop;

use anyhow::Result;
use binary_runs::tool::PROBLEMS;
use binary_runs::tool::export::{contest_file, join_sources};
use binary_runs::tool::judge::DEFAULT_SEED;
use binary_runs::tool::problem::{Language, Problem, Shape};
use results::{Machine, Results, Row, program_name};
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

/// Programs that take turns on some shapes of one problem.
struct Suite<'a> {
    name: &'static str,
    programs: Vec<Program>,
    shapes: Vec<&'a Shape>,
    size: usize,
    turns: usize,
    /// Whether one more turn finds each program's peak memory.
    weighs: bool,
}

pub fn measure(effort: Effort) -> Result<Results> {
    let (workshop, mut rows) = (Workshop::new()?, Vec::new());
    for problem in PROBLEMS {
        for Suite { name, programs, shapes, size, turns, weighs } in suites(&workshop, problem)? {
            let (size, turns) =
                if effort == Effort::Full { (size, turns) } else { (size.min(500), 1) };
            for shape in shapes {
                eprintln!("{name}: {} {} at {size}", problem.name, shape.name);
                let cases = shape.generate(size, DEFAULT_SEED);
                if !problem.fastest_method().admits(&cases) {
                    continue;
                }
                let (input, expected) =
                    ((problem.write)(&cases), problem.fastest_method().output(&cases));
                let mut row = Row::new(name, problem.name, shape.name, size);
                row.micros = workshop.time(&programs, (&input, &expected), turns)?;
                for program in programs.iter().filter(|program| weighs && program.name != "floor") {
                    row.kib.insert(program.name.clone(), workshop.peak_kib(program, &input)?);
                }
                rows.push(row);
            }
        }
    }
    rows.extend(curves::rows(effort)?);
    Ok(Results { machine: machine()?, rows })
}

fn suites<'a>(workshop: &Workshop, problem: &'a Problem) -> Result<[Suite<'a>; 4]> {
    let mut compiled = vec![workshop.rust("floor", FLOOR)?];
    for (name, text) in files(problem, Language::Rust) {
        compiled.push(workshop.rust(&name, &text)?);
    }
    for (name, text) in files(problem, Language::Cpp) {
        compiled.push(workshop.cpp(&name, &text)?);
    }
    for stage in problem.stages {
        compiled.push(workshop.rust(stage.name, &join_sources(stage.sources))?);
    }
    let unlimited =
        |program: &&Program| problem.method(&program.name).is_some_and(|m| m.limit.is_none());
    let large = Suite {
        name: "large",
        programs: compiled.iter().filter(unlimited).cloned().collect(),
        shapes: problem.shapes.iter().filter(|s| LARGE.contains(&(problem.name, s.name))).collect(),
        size: problem.max_size,
        turns: 3,
        weighs: false,
    };
    let at_the_limit = |name, programs, turns| {
        let (shapes, size) = (problem.shapes.iter().collect(), problem.contest.size);
        Suite { name, programs, shapes, size, turns, weighs: true }
    };
    let [pypy, cpython] = PYTHONS.map(|python| {
        let program = |(name, text): (String, String)| Program {
            name,
            command: [python, "-c", &text].map(Into::into).into(),
        };
        at_the_limit(python, files(problem, Language::Python).map(program).collect(), 1)
    });
    Ok([
        at_the_limit("race", compiled, 51),
        Suite { shapes: problem.all_shapes().collect(), turns: 3, ..pypy },
        Suite { weighs: false, ..cpython },
        large,
    ])
}

/// The name and the text of each file in this language that can pass the contest.
fn files(problem: &Problem, language: Language) -> impl Iterator<Item = (String, String)> {
    problem.methods.iter().filter(|method| method.name != "brute").filter_map(move |method| {
        Some((program_name(method.name, language), contest_file(problem, method, language)?.text))
    })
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
