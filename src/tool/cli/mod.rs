//! The command line.

mod args;
mod help;
mod output;

use super::export::contest_file;
use super::input::Reader;
use super::judge::runner::was_interrupted;
use super::problem::{Case, Language, Method, Problem};
use super::{judge, test_files};
use anyhow::{Context, Result, bail, ensure};
use args::{Args, Command};
use clap::Parser;
use output::print;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

const INTERRUPTED: u8 = 130;

pub fn main() -> ExitCode {
    match run(Args::parse().command) {
        Ok(code) => code,
        Err(error) => {
            // With standard error closed too, the status is all that is left to say.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(if was_interrupted() { INTERRUPTED } else { 2 })
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve { problem, file, method } => solve(problem, file.as_deref(), method)?,
        Command::Export { problem, method, lang } => print(&export(problem, method, lang)?)?,
        Command::Generate { problem, shape, size, seed } => {
            print(&generate(problem, &shape, size, seed)?)?;
        }
        Command::Judge { problem, options } => return judge_program(problem, &options),
        Command::Tests { problem, dir, seed } => {
            let count = test_files::write(problem, seed, &dir)?;
            print(&format!("{count} tests are in {}.\n", dir.display()))?;
        }
        Command::Supervise => judge::supervisor::main()?,
    }
    Ok(ExitCode::SUCCESS)
}

fn method_named<'a>(problem: &'a Problem, name: &str) -> Result<&'a Method> {
    problem.method(name).with_context(|| {
        let names: Vec<_> = problem.methods.iter().map(|method| method.name).collect();
        format!("{} has no method {name:?}; it has {}", problem.name, names.join(", "))
    })
}

fn solve(problem: &Problem, file: Option<&Path>, method: Option<String>) -> Result<()> {
    let fastest = problem.fastest_method().name;
    let method = method_named(problem, method.as_deref().unwrap_or(fastest))?;
    let cases = read(problem, file)?;
    if let Some(limit) = method.limit.as_ref().filter(|_| !method.admits(&cases)) {
        let (name, text) = (method.name, limit.text);
        let other =
            problem.fastest_method().admits(&cases).then(|| format!("; use --method {fastest}"));
        bail!(
            "this input is too large for `{name}`, which needs {text}{}",
            other.unwrap_or_default()
        );
    }
    output::print_with(|out| (method.print)(&cases, out))
}

fn export(problem: &Problem, method: Option<String>, language: Language) -> Result<String> {
    let name = method.as_deref().unwrap_or(problem.default_in(language));
    if let Some(file) = contest_file(problem, method_named(problem, name)?, language) {
        return Ok(file.text);
    }
    let title = language.title();
    let others = problem.methods.iter().filter(|m| contest_file(problem, m, language).is_some());
    let others: Vec<_> = others.map(|method| format!("--method {}", method.name)).collect();
    ensure!(!others.is_empty(), "{} has no {title} file", problem.name);
    bail!("`{name}` has no {title} file; in {title} there is {}", others.join(" or "))
}

fn read(problem: &Problem, file: Option<&Path>) -> Result<Vec<Case>> {
    match file.filter(|&path| path != Path::new("-")) {
        None => Reader::read_all(io::stdin().lock(), problem.read),
        Some(path) => {
            let file = File::open(path).with_context(|| format!("cannot open {path:?}"))?;
            Reader::read_all(file, problem.read).with_context(|| format!("{path:?}"))
        }
    }
}

fn generate(problem: &Problem, shape: &str, size: Option<usize>, seed: u64) -> Result<String> {
    let Problem { name, max_size, .. } = problem;
    let shape = problem.shape(shape).with_context(|| {
        let names: Vec<_> = problem.all_shapes().map(|shape| shape.name).collect();
        format!("{name} has no shape {shape:?}; it has {}", names.join(", "))
    })?;
    let size = size.unwrap_or(problem.contest.size);
    ensure!(
        (1..=*max_size).contains(&size),
        "--size for {name} must be from 1 to {max_size}, not {size}"
    );
    Ok((problem.write)(&shape.generate(size, seed)))
}

fn judge_program(problem: &Problem, options: &judge::Options) -> Result<ExitCode> {
    // With `--save -`, standard output is kept for the input.
    let piped = options.save.as_deref() == Some(Path::new("-"));
    let say =
        |text: &str| if piped { Ok(io::stderr().write_all(text.as_bytes())?) } else { print(text) };
    let file = options.save.as_deref().filter(|_| !piped);
    if let Some(path) = file {
        judge::save::check(path, options)?;
    }
    let outcome = judge::judge(problem, options, &say)?;
    say(&outcome.report)?;
    match (&outcome.failing_input, file) {
        (Some(input), Some(path)) => {
            judge::save::write(path, options, input)?;
            say(&format!("\nThe input is saved in {}.\n", path.display()))?;
        }
        (Some(input), None) if piped => print(input)?,
        _ => {}
    }
    Ok(ExitCode::from(if was_interrupted() { INTERRUPTED } else { u8::from(!outcome.accepted) }))
}
