//! Advice that follows a verdict or an error, where the way out is not plain from it.

use super::options::Options;
use super::source::{self, Built};
use super::trial::{Trial, Verdict};
use crate::tool::problem::Problem;
use std::ffi::OsString;
use std::path::Path;

/// Parts of the errors with which an older Python meets what a newer one has added.
const NEWER_PYTHON: [&str; 10] = [
    "SyntaxError: ",
    "ImportError: ",
    "ModuleNotFoundError: ",
    "AttributeError: module ",
    "for |: 'type'",
    "for |: 'GenericAlias'",
    "for |: 'NoneType' and 'type'",
    "'type' object is not subscriptable",
    "has no attribute 'bit_count'",
    "unexpected keyword argument 'key'",
];

pub fn after_compile_error(problem: &Problem, built: &Built) -> String {
    let message = String::from_utf8_lossy(&built.message);
    let mut fatal = message.lines().filter_map(|line| line.split_once("fatal error"));
    if fatal.any(|(_, cause)| cause.contains("bits/stdc++.h")) {
        return format!(
            "\nOnly GCC has bits/stdc++.h, and on a Mac g++ is Apple's clang. Include the standard headers, or\n\
             install GCC and name it:\n  CXX=g++-15 {}\n",
            judge_command(problem, "", &built.file)
        );
    }
    newer_python(problem, built, &built.message)
}

pub fn after_rejection(
    problem: &Problem,
    trial: &Trial,
    options: &Options,
    built: Option<&Built>,
) -> String {
    match (trial.verdict, built) {
        (Verdict::WrongAnswer, _) => format!(
            "\nSee the book's page \"A right idea that still fails\", which spoils nothing.\n\
             It also has a Mistakes page for {}, which gives the solution away.\n",
            problem.title
        ),
        (Verdict::MemoryLimit, None) => jvm_heap(problem, &options.command),
        (Verdict::RuntimeError, Some(built)) => newer_python(problem, built, &trial.run.stderr),
        _ => String::new(),
    }
}

fn newer_python(problem: &Problem, built: &Built, traceback: &[u8]) -> String {
    let traceback = String::from_utf8_lossy(traceback);
    let error = traceback.trim_end().lines().last().unwrap_or_default();
    let fits = NEWER_PYTHON.iter().any(|part| error.contains(part));
    // A file in another encoding is a syntax error in every version.
    if !built.compiler.starts_with("pypy") || !fits || error.to_lowercase().contains("utf-8") {
        return String::new();
    }
    format!(
        "\nPyPy lacks the newest Python. If that line is right in a newer one, judge it with CPython:\n  {}\n",
        judge_command(problem, "-- python3 ", &built.file)
    )
}

fn jvm_heap(problem: &Problem, command: &[OsString]) -> String {
    let name = command.first().and_then(|program| Path::new(program).file_stem());
    let is_jvm =
        name.is_some_and(|name| ["java", "kotlin", "scala"].iter().any(|jvm| name == *jvm));
    if !is_jvm || command.iter().any(|word| word.to_string_lossy().contains("-Xmx")) {
        return String::new();
    }
    let mut sources = command.iter().map(|word| Path::new(word).with_extension("java"));
    let cure = sources.find(|file| file.is_file()).map(|file| {
        format!("This sets the heap as a contest does:\n  {}\n", judge_command(problem, "", &file))
    });
    format!("\nA JVM with no -Xmx lets its garbage pile up.\n{}", cure.unwrap_or_default())
}

/// Why the first word after `--` may have started nothing.
pub fn cannot_start(problem: &Problem, program: &Path) -> Option<String> {
    let name = program.to_string_lossy();
    if !program.is_file() && name.contains(' ') {
        Some("there is no shell: give each word of the command separately".into())
    } else if source::is_source(program) {
        let command = judge_command(problem, "", program);
        Some(format!("to have a source file built and run, leave out the --: {command}"))
    } else if program.is_file() && !name.contains(std::path::is_separator) {
        Some("for a program in this folder, put ./ before its name".into())
    } else {
        None
    }
}

/// A command to paste into a shell, with `before` ahead of the file's name.
fn judge_command(problem: &Problem, before: &str, file: &Path) -> String {
    let file = file.to_string_lossy();
    let file = shlex::try_quote(&file).expect("an argument holds no NUL");
    format!("binary-runs judge {} {before}{file}", problem.name)
}
