//! Advice that follows a verdict or an error. None of it is read out of a program's or a compiler's
//! words, which can resemble anything.

use super::source;
use super::trial::Verdict;
use crate::tool::problem::Problem;
use std::path::Path;

pub fn after_rejection(problem: &Problem, verdict: Verdict) -> String {
    let slips = "\nSee the book's page \"A right idea that still fails\", which spoils nothing.\n";
    if verdict != Verdict::WrongAnswer {
        return slips.into();
    }
    let title = problem.title;
    format!("{slips}It also has a Mistakes page for {title}, which gives the solution away.\n")
}

/// PyPy may be older than the reader's Python, and has packages of its own.
pub fn under_pypy(language: &str) -> String {
    let python = if cfg!(windows) { "py" } else { "python3" };
    format!("\nThat was PyPy, which here is {language}. For CPython, add `--python {python}`.\n")
}

/// What is amiss with the first word after `--`, which started nothing.
pub fn cannot_start(program: &Path) -> Option<&'static str> {
    let name = program.to_string_lossy();
    let has_folder = name.contains(std::path::is_separator);
    if !program.is_file() {
        name.contains(' ').then_some("there is no shell, so all of that was taken as one name")
    } else if source::is_source(program) {
        Some("to have a source file built and run, leave out the --")
    } else {
        (!has_folder).then_some("for a program in this folder, put ./ before its name")
    }
}
